import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { useStore } from 'zustand';
import { readTyped } from '../../saves/packs/shapes';
import { type FieldPath, valueAt } from '../../saves/packs/values';
import { numeral } from '../../saves/words';
import { setField } from '../../store/packs/items';
import { dropTyping, isLive, readTyping, takeTyping, typeInto } from '../../store/packs/typing';
import { redo, undo } from '../../store/undo';
import { shortcutOf } from '../kit/shortcut';
import { useWorkshop } from './context';
import { linesFor } from '../kit/linesFor';
import styles from './field.module.css';

interface TypedFieldProps {
  path: FieldPath;
  label: string;
  /** What stands while the field is empty. */
  placeholder?: string;
  /** It holds several lines, so Enter begins another. */
  prose?: boolean;
}

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Like a spreadsheet's cell, it is checked as it is typed and taken on Enter or on leaving. What is wrong is never taken. */
export function TypedField({ path, label, placeholder, prose }: TypedFieldProps): ReactNode {
  const { editor, description, pack, step } = useWorkshop();
  const value = valueAt(pack, path) as string | number | undefined;
  const shown = typeof value === 'number' ? numeral(value) : (value ?? '');
  const typing = useStore(editor.typing, ({ typing }) =>
    typing?.path.join() === path.join() && isLive(typing, pack) ? typing : null,
  );
  const read = typing && readTyping(editor, typing);
  const error = read && 'error' in read ? read.error : null;
  const errorId = useId();

  const take = (): void => {
    if (typing) takeTyping(editor);
  };
  const press = (event: KeyboardEvent): void => {
    const by = STEPS[event.key];
    const shortcut = shortcutOf(event.nativeEvent);
    const from = read && 'value' in read ? read.value : value;
    if (event.key === 'Enter' && !prose) take();
    else if (event.key === 'Escape' || (typing && shortcut === 'mod+z')) dropTyping(editor);
    else if (shortcut === 'mod+y' || shortcut === 'mod+shift+z') step(redo);
    else if (shortcut === 'mod+z') step(undo);
    else if (by && typeof from === 'number') {
      const stepped = readTyped(description.schema, pack, path, String(from + by));
      if ('value' in stepped) setField(editor, path, stepped.value, path.join());
      dropTyping(editor);
    } else return;
    event.preventDefault();
  };
  const Tag = prose ? 'textarea' : 'input';
  return (
    <>
      <Tag
        {...(prose ? { rows: linesFor(typing?.text ?? shown) } : { type: 'text' })}
        aria-label={label}
        aria-invalid={error !== null}
        aria-describedby={error ? errorId : undefined}
        autoComplete="off"
        spellCheck={prose === true}
        placeholder={placeholder}
        value={typing?.text ?? shown}
        onChange={({ target }) => typeInto(editor, path, label, target.value)}
        onFocus={({ target }) => prose || target.select()}
        onBlur={take}
        onKeyDown={press}
      />
      {error && (
        <small className={styles.remark} data-remark="fault" id={errorId} role="alert">
          {error} {shown && `It stays ${prose ? 'as it was' : shown}.`}
        </small>
      )}
    </>
  );
}
