// A game loop with a fixed step, for C# 7. Paste GameLoop into your game.
//
// To test your own loop, put it in GameLoop's place in Main, and run:
//
//     mcs -out:loop.exe THIS_FILE
//     dtlab check -- mono loop.exe

using System;
using System.Globalization;
using System.IO;

public sealed class GameLoop
{
    public const double Step = 1.0 / 60; // every step has this length, in seconds
    public const double MaxFrame = 0.25; // the rest of a longer frame is thrown away

    const double Memory = 32;      // frames over which the fit is judged, and a debt is paid
    const double Tolerance = 0.64; // refreshes; a rate that is 2% off adds up to this

    readonly double refresh;
    double accumulator, owed, misfit;
    int heldPresses;

    /// <param name="refresh">The screen's rate in Hz, or 0 without vsync.</param>
    public GameLoop(double refresh) { this.refresh = refresh; }

    /// <summary>Call this once a frame. It calls step(length, presses) for each step that is due.</summary>
    /// <param name="dt">The seconds since the last frame.</param>
    /// <param name="presses">The key presses that came in that time.</param>
    /// <returns>How far to draw from the state before the last step (0) to the one after it (1).</returns>
    public double Advance(double dt, int presses, Action<double, int> step)
    {
        // The cap comes first, so that a stall never becomes a debt.
        accumulator += Snap(Math.Min(Math.Max(dt, 0), MaxFrame));

        // A frame may take no step, or several. A press waits for one, and goes to it alone.
        heldPresses += presses;
        while (accumulator >= Step)
        {
            step(Step, heldPresses);
            heldPresses = 0;
            accumulator -= Step;
        }
        return accumulator / Step;
    }

    // With vsync a frame is on show for whole refreshes, whatever the clock says.
    // So round dt to those, and owe the difference, or the game would drift.
    double Snap(double dt)
    {
        if (refresh <= 0) return dt;
        owed += dt;

        // Noise cancels out of this sum. Frames that do not fit the refresh add up, and are left alone.
        misfit += dt - WholeRefreshes(dt) - misfit / Memory;
        double given = owed;
        if (Math.Abs(misfit) * refresh <= Tolerance)
        {
            double whole = WholeRefreshes(owed);
            given = whole + (owed - whole) / Memory;
        }
        given = Math.Max(given, 0);
        owed -= given;
        return given;
    }

    double WholeRefreshes(double seconds) => Math.Max(1, Math.Round(seconds * refresh)) / refresh;
}

// The game that dtlab tests: one body, which moves one unit a second.
static class Program
{
    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture; // a decimal point, in any country
        using (var input = new StreamReader(Console.OpenStandardInput()))
        using (var output = new StreamWriter(Console.OpenStandardOutput()))
        {
            var loop = new GameLoop(double.Parse(input.ReadLine().Split(' ')[1])); // refresh RATE
            double previous = 0, position = 0;
            Action<double, int> step = (length, presses) =>
            {
                previous = position; // before each step, not once a frame
                position += length;
                output.WriteLine($"step {length:G12} {presses}");
            };

            for (string line = input.ReadLine(); line != null; line = input.ReadLine())
            {
                string[] words = line.Split(' '); // frame NOW DT PRESSES
                double blend = loop.Advance(double.Parse(words[2]), int.Parse(words[3]), step);
                output.WriteLine($"draw {previous + (position - previous) * blend:G12}");
            }
        }
    }
}
