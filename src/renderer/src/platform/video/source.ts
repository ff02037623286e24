/** Gives the element its file, and returns what takes it away. Otherwise a removed video keeps its decoder and its sound. */
export function attachSource(element: HTMLVideoElement, address: string): () => void {
  element.src = address;
  return () => {
    element.removeAttribute('src');
    element.load();
  };
}
