//! A game loop with a fixed step. Paste `GameLoop` into your game.
//!
//! To test your own loop, put it in `GameLoop`'s place in `main`, and run:
//!
//! ```text
//! rustc --edition 2021 -O -o loop THIS_FILE
//! dtlab check -- ./loop
//! ```

use std::error::Error;
use std::fmt::Write as _;
use std::io::{self, BufRead};

#[derive(Default)]
pub struct GameLoop {
    refresh: Option<f64>,
    accumulator: f64,
    owed: f64,
    misfit: f64,
    presses: u32,
}

impl GameLoop {
    /// Every step has this length, in seconds.
    pub const STEP: f64 = 1.0 / 60.0;
    /// The rest of a longer frame is thrown away.
    pub const MAX_FRAME: f64 = 0.25;
    /// The frames over which the fit is judged, and a debt is paid.
    const MEMORY: f64 = 32.0;
    /// In refreshes. A rate that is 2% off adds up to this.
    const TOLERANCE: f64 = 0.64;

    /// `refresh` is the screen's rate in Hz, or `None` without vsync.
    pub fn new(refresh: Option<f64>) -> Self {
        Self { refresh, ..Self::default() }
    }

    /// Call this once a frame, with the seconds since the last frame and the key presses
    /// that came in that time. It calls `step(length, presses)` for each step that is due.
    /// It returns how far to draw from the state before the last step (0) to the one after it (1).
    pub fn advance(&mut self, dt: f64, presses: u32, mut step: impl FnMut(f64, u32)) -> f64 {
        // The cap comes first, so that a stall never becomes a debt.
        let dt = dt.clamp(0.0, Self::MAX_FRAME);
        self.accumulator += self.refresh.map_or(dt, |refresh| self.snap(dt, refresh));

        // A frame may take no step, or several. A press waits for one, and goes to it alone.
        self.presses += presses;
        while self.accumulator >= Self::STEP {
            step(Self::STEP, std::mem::take(&mut self.presses));
            self.accumulator -= Self::STEP;
        }
        self.accumulator / Self::STEP
    }

    /// With vsync a frame is on show for whole refreshes, whatever the clock says.
    /// So round `dt` to those, and owe the difference, or the game would drift.
    fn snap(&mut self, dt: f64, refresh: f64) -> f64 {
        let whole_refreshes = |seconds: f64| (seconds * refresh).round().max(1.0) / refresh;
        self.owed += dt;

        // Noise cancels out of this sum. Frames that do not fit the refresh add up, and are left alone.
        self.misfit += dt - whole_refreshes(dt) - self.misfit / Self::MEMORY;
        let mut given = self.owed;
        if self.misfit.abs() * refresh <= Self::TOLERANCE {
            let whole = whole_refreshes(self.owed);
            given = whole + (self.owed - whole) / Self::MEMORY;
        }
        given = given.max(0.0);
        self.owed -= given;
        given
    }
}

/// The game that dtlab tests: one body, which moves one unit a second.
fn main() -> Result<(), Box<dyn Error>> {
    let mut game_loop = GameLoop::new(None);
    let (mut previous, mut position) = (0.0, 0.0);
    let mut output = String::new();

    for line in io::stdin().lock().lines() {
        match line?.split(' ').collect::<Vec<_>>()[..] {
            ["refresh", rate] => game_loop = GameLoop::new(Some(rate.parse()?).filter(|&hz| hz > 0.0)),
            ["frame", _now, dt, presses] => {
                let blend = game_loop.advance(dt.parse()?, presses.parse()?, |length, pressed| {
                    previous = position; // before each step, not once a frame
                    position += length;
                    output += &format!("step {length} {pressed}\n");
                });
                writeln!(output, "draw {}", previous + (position - previous) * blend)?;
            }
            _ => {}
        }
    }
    print!("{output}");
    Ok(())
}
