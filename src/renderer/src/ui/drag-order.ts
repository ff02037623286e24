interface Point {
  x: number;
  y: number;
}

export interface Drag {
  from: number;
  to: number;
  /** How far each item is shown from its own place. */
  shifts: Point[];
}

/** Within `edge` pixels of its end the list scrolls, by up to `speed` pixels a millisecond. */
const scrolling = { edge: 40, speed: 0.8 };

const clamp = (value: number, range: number[]) =>
  Math.min(Math.max(value, Math.min(...range)), Math.max(...range));

function dragBy(places: Point[], from: number, by: Point): Drag {
  const own = places[from] ?? by;
  // Kept among the others, or it would lengthen the list that it scrolls.
  const held = {
    x: clamp(
      own.x + by.x,
      places.map(({ x }) => x),
    ),
    y: clamp(
      own.y + by.y,
      places.map(({ y }) => y),
    ),
  };
  const distances = places.map(({ x, y }) => Math.hypot(x - held.x, y - held.y));
  const to = distances.indexOf(Math.min(...distances));
  const order = [...places.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
  const shifts = places.map((place, index) => {
    const shown = index === from ? held : (places[order.indexOf(index)] ?? place);
    return { x: shown.x - place.x, y: shown.y - place.y };
  });
  return { from, to, shifts };
}

function scrollerOf(element: Element): Element {
  const scrolls = getComputedStyle(element).overflowY === 'auto';
  return scrolls || !element.parentElement ? element : scrollerOf(element.parentElement);
}

/** Follows the pointer that has taken hold of `item`. Resolves on its release, to nothing if it was cancelled. */
export function followDrag(
  item: Element,
  start: PointerEvent,
  onDrag: (drag: Drag) => void,
): Promise<Drag | undefined> {
  const items = [...(item.parentElement?.children ?? [])];
  const places = items.map((each) => each.getBoundingClientRect());
  const scroller = scrollerOf(item);
  const firstScroll = scroller.scrollTop;
  const { promise, resolve } = Promise.withResolvers<Drag | undefined>();
  const listening = new AbortController();
  let pointer = start;
  let lastFrameAt = performance.now();

  const current = () =>
    dragBy(places, items.indexOf(item), {
      x: pointer.x - start.x,
      y: pointer.y - start.y + scroller.scrollTop - firstScroll,
    });

  function onFrame(now: number): void {
    if (listening.signal.aborted) return;
    const { top, bottom } = scroller.getBoundingClientRect();
    // A handle that starts near the edge scrolls nothing until it is moved further that way.
    const calm = [
      top + scrolling.edge,
      bottom - scrolling.edge,
      start.y - scrolling.edge / 2,
      start.y + scrolling.edge / 2,
    ];
    const push = clamp((pointer.y - clamp(pointer.y, calm)) / scrolling.edge, [-1, 1]);
    scroller.scrollTop += push * scrolling.speed * (now - lastFrameAt);
    lastFrameAt = now;
    onDrag(current());
    requestAnimationFrame(onFrame);
  }

  function on(type: 'pointermove' | 'pointerup' | 'pointercancel', listener: (event: PointerEvent) => void) {
    addEventListener(type, (event) => event.pointerId === start.pointerId && listener(event), listening);
  }

  on('pointermove', (event) => (pointer = event));
  on('pointerup', () => resolve(current()));
  on('pointercancel', () => resolve(undefined));
  requestAnimationFrame(onFrame);
  return promise.finally(() => listening.abort());
}
