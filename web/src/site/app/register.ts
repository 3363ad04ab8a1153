/** The site's service worker, once it runs. Browsers allow one only over HTTPS or on localhost. */
export async function appWorker(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    await navigator.serviceWorker.register(new URL("sw.js", document.baseURI));
    return await navigator.serviceWorker.ready;
  } catch {
    return undefined;
  }
}
