import type { ReactNode } from 'react';
import type { Figures } from '../../../sim/figures';
import type { AimedPack } from '../../../store/lab/aims';
import type { PackEditor } from '../../../store/packs/packEditor';
import { Card } from '../../kit/Card';
import { AimsProvider } from './AimsProvider';
import { AimsTable } from './AimsTable';

const NOTE = 'They change no game. The Lab judges every run by them, and Tune looks for numbers that meet them.';

/** A pack's aims to edit, with no run. */
export function PackAims(props: { editor: PackEditor; figures: Figures; pack: AimedPack }): ReactNode {
  return (
    <AimsProvider {...props}>
      <Card title={`The aims of ${props.pack.name}`} note={NOTE}>
        <AimsTable />
      </Card>
    </AimsProvider>
  );
}
