/** Safari ends the composition before it sends the key that ended it, which then has only this key code to tell it by. */
const IME_KEY_CODE = 229;

/** Keys that choose, confirm or drop a word in an IME reach no handler, submit no form and close no dialog. */
export function leaveComposingKeysToTheIme(): void {
  const shield = (event: KeyboardEvent): void => {
    const { isComposing, keyCode }: { isComposing: boolean; keyCode: number } = event;
    if (!isComposing && keyCode !== IME_KEY_CODE) return;
    event.stopImmediatePropagation();
    if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault();
  };
  addEventListener('keydown', shield, true);
}
