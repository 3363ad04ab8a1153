/** How long the first visit may wait for the worker. On a slow network the game matters more. */
const PATIENCE_MS = 1000;

/**
 * Starts saving the whole mixer for offline use, where the browser allows it: over HTTPS or on localhost.
 * This is part of loading the page, so that playing makes no request.
 */
export async function keepForOffline(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    // Until it has its own, the page is under the worker of the site around it.
    if (workers.controller?.scriptURL === new URL("./sw.js", location.href).href) return;
    await Promise.race([
      workers.register("./sw.js"),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]);
  } catch {
    // The game needs no worker.
  }
}
