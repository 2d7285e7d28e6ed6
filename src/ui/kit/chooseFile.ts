/** Opens the browser's file picker. It names no file types, since a file is known by its content. */
export function chooseFile(onFile: (file: File) => unknown): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.onchange = (): unknown => input.files?.[0] && onFile(input.files[0]);
  input.click();
}
