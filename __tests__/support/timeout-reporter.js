/** Ends the run when a file of unit tests outlasts `testTimeout`, which their runner ignores. */
export default class TimeoutReporter {
  #timers = new Map();
  #milliseconds;

  constructor({ testTimeout }) {
    this.#milliseconds = testTimeout;
  }

  onTestFileStart({ path, context }) {
    if (context.config.displayName.name !== 'unit') return;
    const fail = () => {
      console.error(`${path} did not finish in ${this.#milliseconds} ms.`);
      process.exit(1);
    };
    this.#timers.set(path, setTimeout(fail, this.#milliseconds));
  }

  onTestFileResult({ path }) {
    clearTimeout(this.#timers.get(path));
  }
}
