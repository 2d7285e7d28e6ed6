import type { ReactNode } from 'react';
import { NoteDialog } from '../../../ui/replay/NoteDialog';
import { Table } from './Table';

export default function Playing(): ReactNode {
  return (
    <>
      <Table />
      <NoteDialog />
    </>
  );
}
