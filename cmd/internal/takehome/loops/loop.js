// @ts-check
// A game loop with a fixed step, for a browser or Node. Paste GameLoop into your game.
// requestAnimationFrame counts in milliseconds, so divide its differences by 1000.
//
// To test your own loop, put it in GameLoop's place in main, and run:
//
//     dtlab check -- node THIS_FILE

const STEP = 1 / 60; // every step has this length, in seconds
const MAX_FRAME = 0.25; // the rest of a longer frame is thrown away
const MEMORY = 32; // frames over which the fit is judged, and a debt is paid
const TOLERANCE = 0.64; // refreshes; a rate that is 2% off adds up to this

class GameLoop {
  #refresh;
  #accumulator = 0;
  #owed = 0;
  #misfit = 0;
  #presses = 0;

  /** @param {number} refresh The screen's rate in Hz, or 0 if it is not known. */
  constructor(refresh) {
    this.#refresh = refresh;
  }

  /**
   * Call this once a frame.
   * @param {number} dt The seconds since the last frame.
   * @param {number} presses The key presses that came in that time.
   * @param {(length: number, presses: number) => void} step Called for each step that is due.
   * @returns {number} How far to draw from the state before the last step (0) to the one after it (1).
   */
  advance(dt, presses, step) {
    // The cap comes first, so that a stall never becomes a debt.
    this.#accumulator += this.#snap(Math.min(Math.max(dt, 0), MAX_FRAME));

    // A frame may take no step, or several. A press waits for one, and goes to it alone.
    this.#presses += presses;
    while (this.#accumulator >= STEP) {
      step(STEP, this.#presses);
      this.#presses = 0;
      this.#accumulator -= STEP;
    }
    return this.#accumulator / STEP;
  }

  /**
   * With vsync a frame is on show for whole refreshes, whatever the clock says.
   * So round dt to those, and owe the difference, or the game would drift.
   * @param {number} dt
   * @returns {number}
   */
  #snap(dt) {
    if (this.#refresh <= 0) return dt;
    this.#owed += dt;

    // Noise cancels out of this sum. Frames that do not fit the refresh add up, and are left alone.
    this.#misfit += dt - this.#wholeRefreshes(dt) - this.#misfit / MEMORY;
    let given = this.#owed;
    if (Math.abs(this.#misfit) * this.#refresh <= TOLERANCE) {
      const whole = this.#wholeRefreshes(this.#owed);
      given = whole + (this.#owed - whole) / MEMORY;
    }
    given = Math.max(given, 0);
    this.#owed -= given;
    return given;
  }

  /**
   * @param {number} seconds
   * @returns {number}
   */
  #wholeRefreshes(seconds) {
    return Math.max(1, Math.round(seconds * this.#refresh)) / this.#refresh;
  }
}

/**
 * The game that dtlab tests: one body, which moves one unit a second.
 * @returns {Promise<void>}
 */
async function main() {
  let input = "";
  for await (const chunk of process.stdin) input += chunk;
  const [screen, ...frames] = input.trim().split("\n").map((line) => line.split(" ").map(Number));

  const loop = new GameLoop(screen[1]); // refresh RATE
  /** @type {string[]} */
  const output = [];
  let previous = 0;
  let position = 0;
  for (const [, , dt, presses] of frames) { // frame NOW DT PRESSES
    const blend = loop.advance(dt, presses, (length, pressed) => {
      previous = position; // before each step, not once a frame
      position += length;
      output.push(`step ${length} ${pressed}`);
    });
    output.push(`draw ${previous + (position - previous) * blend}`);
  }
  console.log(output.join("\n"));
}

main();
