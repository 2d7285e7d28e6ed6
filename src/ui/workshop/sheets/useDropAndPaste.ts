import { useEffect, useState } from 'react';
import { droppedSources } from '../../../store/dropped';
import type { PackEditor } from '../../../store/packs/packEditor';
import { addSheets, pasteCells } from '../../../store/packs/sheetImport';

/** Takes files dropped and cells pasted anywhere on the page. Gives whether files are being held over it. */
export function useDropAndPaste(editor: PackEditor): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const drag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // Or else the library would take them for saves.
      event.stopPropagation();
      setHovering(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') void droppedSources(event.dataTransfer).then((files) => addSheets(editor, files));
    };
    const paste = ({ target, clipboardData }: ClipboardEvent): void => {
      const text = clipboardData?.getData('text/plain');
      if (text && !(target instanceof Element && target.closest('input, textarea'))) pasteCells(editor, text);
    };
    const first = { capture: true, signal: listening.signal };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, drag, first);
    addEventListener('paste', paste, first);
    return () => listening.abort();
  }, [editor]);
  return hovering;
}
