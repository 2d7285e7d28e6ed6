import { droppedSources } from '../dropped';
import { explain } from '../files';
import { loadImporting } from './games';

/** Call it before the drop's handler returns. */
export async function importDropped(transfer: DataTransfer): Promise<void> {
  try {
    const [files, { importSources }] = await Promise.all([droppedSources(transfer), loadImporting()]);
    await importSources(files);
  } catch (error) {
    explain('The files were not imported.', error);
  }
}
