const controlAt = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('a, button') : null;

/**
 * The first click of two may bring another control under the pointer, such as the next row's Delete, and a control may
 * be replaced while a finger is down on it. The newcomer is not pressed.
 */
export function keepDoubleClicksToOneControl(): void {
  let first: Element | null = null;
  let down: Element | null = null;
  const click = (event: MouseEvent): void => {
    const control = controlAt(event);
    const replaced = event.detail > 0 && down?.isConnected === false;
    down = null;
    if (event.detail === 1) first = control;
    if (control && (replaced || (event.detail > 1 && control !== first))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener('pointerdown', (event) => (down = controlAt(event)), true);
  addEventListener('click', click, true);
}
