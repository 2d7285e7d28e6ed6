/** Opens the browser's file picker. It names no file types, since a file is known by its content. */
export function chooseFiles(onFiles: (files: File[]) => unknown, multiple = true): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.onchange = (): unknown => onFiles([...(input.files ?? [])]);
  input.click();
}

export const chooseFile = (onFile: (file: File) => unknown): void =>
  chooseFiles(([file]) => file && onFile(file), false);
