// A worker that does one thing at a time, and is ended if it falls silent.

export class Silence extends Error {}

export class Helper {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Promise<unknown>} */
  last = Promise.resolve();

  /**
   * @param {string} source its script, which calls `serve`
   * @param {number} patience in seconds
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
    const worker = (this.worker ??= new Worker(
      URL.createObjectURL(new Blob([this.source], { type: "text/javascript" })),
    ));
    return new Promise((resolve, reject) => {
      const fail = (/** @type {Error} */ error) => (clearTimeout(timer), this.stop(), reject(error));
      const wait = () =>
        setTimeout(() => fail(new Silence(`There was no answer in ${this.patience} s.`)), this.patience * 1000);
      let timer = wait();
      worker.onerror = ({ message }) => fail(new Error(message));
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (data === "busy") timer = wait();
        else if (data.error) fail(new Error(data.error));
        else resolve(data.result);
      };
      worker.postMessage({ method, argument });
    });
  }

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

/**
 * The worker's end. A long method posts "busy" now and then.
 * @param {Record<string, (argument: any) => unknown>} methods
 */
export function serve(methods) {
  onmessage = async ({ data }) => {
    try {
      postMessage({ result: await methods[data.method](data.argument) });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
}
