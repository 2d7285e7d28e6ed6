import { expect, test } from 'vitest';
import { shortcutOf } from '../../../src/ui/kit/shortcut';

const press = (key: string, code: string, keyCode: number, held: string) => ({
  key,
  code,
  keyCode,
  ctrlKey: held.includes('Control'),
  metaKey: held.includes('Command'),
  altKey: /Alt\b|Option/.test(held),
  shiftKey: held.includes('Shift'),
  getModifierState: (name: string) => held.includes(name),
});

test.each([
  ['US', 'F', 'KeyF', 70, 'Shift', 'f'],
  ['US', 'ArrowLeft', 'ArrowLeft', 37, '', 'arrowleft'],
  ['US', 'f', 'KeyF', 70, 'Alt', null],
  ['US', '1', 'Digit1', 49, 'Alt', null],
  ['US', 'ArrowLeft', 'ArrowLeft', 37, 'Alt', null],
  ['US', ']', 'BracketRight', 221, 'Command', 'mod+]'],
  ['Russian', 'а', 'KeyF', 70, '', 'f'],
  ['Russian', 'я', 'KeyZ', 90, 'Control', 'mod+z'],
  ['Russian', 'Я', 'KeyZ', 90, 'Command Shift', 'mod+shift+z'],
  ['Russian', 'ъ', 'BracketRight', 221, '', ']'],
  ['Russian', 'ю', 'Period', 190, '', '.'],
  ['Russian', '?', 'Digit7', 55, 'Shift', '?'],
  ['Greek', ';', 'KeyQ', 81, '', 'q'],
  ['Hebrew', "'", 'KeyW', 87, '', 'w'],
  ['Arabic', 'لا', 'KeyB', 66, '', 'b'],
  ['Thai', 'ั', 'KeyY', 89, '', 'y'],
  ['AZERTY', 'a', 'KeyQ', 65, '', 'a'],
  ['AZERTY', 'z', 'KeyW', 90, 'Control', 'mod+z'],
  ['AZERTY', ',', 'KeyM', 188, '', ','],
  ['AZERTY', ']', 'Minus', 219, 'Option Shift', ']'],
  ['QWERTZ', 'z', 'KeyY', 90, 'Control', 'mod+z'],
  ['QWERTZ', 'ü', 'BracketLeft', 186, '', 'ü'],
  ['QWERTZ', ']', 'Digit9', 57, 'Control Alt', ']'],
  ['QWERTZ', ']', 'Digit6', 54, 'Option', ']'],
  ['QWERTZ', '@', 'KeyQ', 81, 'AltGraph', '@'],
  ['Czech', ']', 'KeyG', 71, 'AltGraph', ']'],
  ['Polish', 'ż', 'KeyZ', 90, 'Control Alt', null],
  ['Dvorak', 'e', 'KeyD', 69, '', 'e'],
  ['Dvorak', '.', 'KeyE', 190, '', '.'],
])('%s: %s on %s (%i) with [%s] is %s', (_, key, code, keyCode, held, name) => {
  expect(shortcutOf(press(key, code, keyCode, held))).toBe(name);
});
