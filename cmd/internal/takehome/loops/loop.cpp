// A game loop with a fixed step, for C++17. Paste GameLoop into your game.
//
// To test your own loop, put it in GameLoop's place in main, and run:
//
//     c++ -std=c++17 -O2 -o loop THIS_FILE
//     dtlab check -- ./loop

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

class GameLoop {
public:
    static constexpr double kStep = 1.0 / 60;  // every step has this length, in seconds
    static constexpr double kMaxFrame = 0.25;  // the rest of a longer frame is thrown away

    // refresh is the screen's rate in Hz, or 0 without vsync.
    explicit GameLoop(double refresh) : refresh_(refresh) {}

    // Call this once a frame, with the seconds since the last frame and the key presses
    // that came in that time. It calls step(length, presses) for each step that is due.
    // It returns how far to draw from the state before the last step (0) to the one after it (1).
    template <typename Step>
    double advance(double dt, int presses, Step&& step) {
        // The cap comes first, so that a stall never becomes a debt.
        accumulator_ += snap(std::clamp(dt, 0.0, kMaxFrame));

        // A frame may take no step, or several. A press waits for one, and goes to it alone.
        presses_ += presses;
        while (accumulator_ >= kStep) {
            step(kStep, std::exchange(presses_, 0));
            accumulator_ -= kStep;
        }
        return accumulator_ / kStep;
    }

private:
    static constexpr double kMemory = 32;       // frames over which the fit is judged, and a debt is paid
    static constexpr double kTolerance = 0.64;  // refreshes; a rate that is 2% off adds up to this

    // With vsync a frame is on show for whole refreshes, whatever the clock says.
    // So round dt to those, and owe the difference, or the game would drift.
    double snap(double dt) {
        if (refresh_ <= 0) return dt;
        owed_ += dt;

        // Noise cancels out of this sum. Frames that do not fit the refresh add up, and are left alone.
        misfit_ += dt - wholeRefreshes(dt) - misfit_ / kMemory;
        double given = owed_;
        if (std::abs(misfit_) * refresh_ <= kTolerance) {
            const double whole = wholeRefreshes(owed_);
            given = whole + (owed_ - whole) / kMemory;
        }
        given = std::max(given, 0.0);
        owed_ -= given;
        return given;
    }

    double wholeRefreshes(double seconds) const {
        return std::max(1.0, std::round(seconds * refresh_)) / refresh_;
    }

    double refresh_;
    double accumulator_ = 0, owed_ = 0, misfit_ = 0;
    int presses_ = 0;
};

// The game that dtlab tests: one body, which moves one unit a second.
int main() {
    double refresh = 0;
    if (std::scanf(" refresh %lf", &refresh) != 1) return 1;
    GameLoop loop(refresh);
    double previous = 0, position = 0;

    double now = 0, dt = 0;
    int presses = 0;
    while (std::scanf(" frame %lf %lf %d", &now, &dt, &presses) == 3) {
        const double blend = loop.advance(dt, presses, [&](double length, int pressed) {
            previous = position;  // before each step, not once a frame
            position += length;
            std::printf("step %.12g %d\n", length, pressed);
        });
        std::printf("draw %.12g\n", previous + (position - previous) * blend);
    }
}
