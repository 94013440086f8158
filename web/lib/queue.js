// Runs asynchronous jobs one at a time.

/** Makes a function that starts each job it is given once the jobs before have ended, whether or not they failed. */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let lastJob = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T>} job
   * @returns {Promise<T>}
   */
  return (job) => (lastJob = lastJob.then(job, job));
}
