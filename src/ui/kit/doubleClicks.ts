/** The first click of two may bring another control under the pointer, such as the next row's Delete. That one is not pressed. */
export function keepDoubleClicksToOneControl(): void {
  let first: Element | null = null;
  addEventListener(
    'click',
    (event) => {
      const control = event.target instanceof Element ? event.target.closest('a, button') : null;
      if (event.detail === 1) first = control;
      else if (event.detail > 1 && control && control !== first) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
}
