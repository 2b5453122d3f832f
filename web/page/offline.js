// Keeping the game on this device.

/**
 * Hands over the download, so that the service worker need not fetch it a second time.
 * @param {URL} url
 * @param {Response} game
 */
export async function keepForOffline(url, game) {
  const home = new URL("./", location.href);
  const cache = await caches.open(`nimsum ${home} ${document.body.dataset.version}`);
  if (!(await cache.match(url))) await cache.put(url, game);
  const registration = await navigator.serviceWorker.register("service-worker.js");
  // Registering again does not itself look for a newer worker.
  if (registration.active && navigator.onLine) await registration.update();
}
