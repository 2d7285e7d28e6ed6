import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { type Path, valueAt } from '../../words/pack/fieldNames';
import { readTyped } from '../../words/pack/shapes';
import { numeral } from '../../../../saves/words';
import { useEditedPack } from '../editing';
import { setField } from '../entries';
import { dropTyping, isLive, readTyping, takeTyping, typeInto, useTyping } from '../typing';
import { redoInWorkshop, undoInWorkshop } from '../undoing';
import { shortcutOf } from '../../../../ui/kit/shortcut';

interface TypedFieldProps {
  path: Path;
  label: string;
  /** What stands while the field is empty. */
  placeholder?: string;
}

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Like a spreadsheet's cell, it is checked as it is typed and taken on Enter or on leaving. What is wrong is never taken. */
export function TypedField({ path, label, placeholder }: TypedFieldProps): ReactNode {
  const pack = useEditedPack();
  const value = valueAt(pack, path) as string | number | undefined;
  const shown = typeof value === 'number' ? numeral(value) : (value ?? '');
  const typing = useTyping(({ typing }) =>
    typing?.path.join() === path.join() && isLive(typing, pack) ? typing : null,
  );
  const read = typing && readTyping(pack, typing);
  const error = read && 'error' in read ? read.error : null;
  const errorId = useId();

  const take = (): void => {
    if (typing) takeTyping();
  };
  const press = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    const shortcut = shortcutOf(event.nativeEvent);
    const from = read && 'value' in read ? read.value : value;
    if (event.key === 'Enter') take();
    else if (event.key === 'Escape' || (typing && shortcut === 'mod+z')) dropTyping();
    else if (shortcut === 'mod+y' || shortcut === 'mod+shift+z') redoInWorkshop();
    else if (shortcut === 'mod+z') undoInWorkshop();
    else if (step && typeof from === 'number') {
      const stepped = readTyped(pack, path, String(from + step));
      if ('value' in stepped) setField(path, stepped.value, path.join());
      dropTyping();
    } else return;
    event.preventDefault();
  };
  return (
    <>
      <input
        type="text"
        aria-label={label}
        aria-invalid={error !== null}
        aria-describedby={error ? errorId : undefined}
        autoComplete="off"
        spellCheck={false}
        placeholder={placeholder}
        value={typing?.text ?? shown}
        onChange={({ target }) => typeInto(path, label, target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={take}
        onKeyDown={press}
      />
      {error && (
        <small className="pack-error" id={errorId} role="alert">
          {error} {shown && `It stays ${shown}.`}
        </small>
      )}
    </>
  );
}
