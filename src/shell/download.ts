/** The browser reads a download's address some time after the click. */
const LINK_MILLISECONDS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_MILLISECONDS);
}
