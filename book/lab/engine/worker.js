// A worker that does one thing at a time.

export class Silence extends Error {}

export class Helper {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Promise<unknown>} */
  last = Promise.resolve();
  /** @type {((error: Error) => void) | undefined} ends the current call */
  fail;

  /**
   * @param {string} source its script, which calls `serve`
   * @param {number} [patience] the seconds that it may be silent, from a call's first `signOfLife` on
   */
  constructor(source, patience) {
    this.source = source;
    this.patience = patience;
  }

  /**
   * @param {string} method
   * @param {unknown} argument
   * @returns {Promise<any>}
   */
  call(method, argument) {
    const result = this.last.then(() => this.send(method, argument));
    this.last = result.catch(() => {});
    return result;
  }

  /**
   * @param {string} method
   * @param {unknown} argument
   */
  send(method, argument) {
    const worker = this.start();
    const { patience } = this;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const reply = new Promise((resolve, reject) => {
      const fail = (this.fail = (error) => (this.stop(), reject(error)));
      const wait = () => {
        clearTimeout(timer);
        if (patience) timer = setTimeout(() => fail(new Silence(`No answer came in ${patience} s.`)), patience * 1000);
      };
      worker.onerror = ({ message }) => fail(new Error(message));
      worker.onmessage = ({ data }) => {
        if (data === "busy") wait();
        else if (data.error) fail(new Error(data.error));
        else resolve(data.result);
      };
      worker.postMessage({ method, argument });
    });
    return reply.finally(() => {
      clearTimeout(timer);
      this.fail = undefined;
    });
  }

  start() {
    return (this.worker ??= new Worker(URL.createObjectURL(new Blob([this.source], { type: "text/javascript" }))));
  }

  /** Abandons the current call, if there is one. */
  interrupt() {
    this.fail?.(new Error("It was stopped."));
  }

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

/**
 * Sent as a reader's code starts, and now and then while it runs. Until then a call may take any time: a browser can
 * queue a small program's compilation behind its own work on the compiler.
 */
export const signOfLife = () => postMessage("busy");

/**
 * The worker's side of the calls.
 * @param {Record<string, (argument: any) => unknown>} methods
 */
export function serve(methods) {
  onmessage = async ({ data }) => {
    // In WebKitGTK, a worker with no timer can sleep through the end of a WebAssembly compilation, and never answer.
    const alarm = setInterval(() => {}, 100);
    try {
      postMessage({ result: await methods[data.method](data.argument) });
    } catch (error) {
      postMessage({ error: String(error) });
    } finally {
      clearInterval(alarm);
    }
  };
}
