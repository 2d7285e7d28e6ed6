import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useOpenPack } from '../../../store/openMatch';
import { UndoButtons } from '../../../ui/kit/UndoButtons';
import { Aims } from '../../../ui/workshop/Aims';
import { Catalogue } from '../../../ui/workshop/Catalogue';
import { Numbers } from '../../../ui/workshop/Numbers';
import { Sheets } from '../../../ui/workshop/sheets/Sheets';
import { WorkshopFrame } from '../../../ui/workshop/WorkshopFrame';
import { isDrawn } from '../art/PartIcon';
import { ironsprue } from '../files/game';
import { standardPack } from '../files/standardPack';
import { figures } from '../trials/figures';
import { Drawings, EntryIcon } from './Drawings';
import { Kits } from './Kits';
import { Maps } from './maps/Maps';
import { mapShelf } from './maps/mapShelf';
import { stepWorkshop } from './navigation';
import { packEditor } from './packEditor';
import { Rosters } from './Rosters';
import { Sandbox } from './sandbox/Sandbox';
import { sandboxUndo } from './sandbox/sandboxStore';
import { Summary } from './Summary';

const PARTS = { editor: packEditor, turnTo: mapShelf.turnTo, step: stepWorkshop, Summary };
const NUMBER_GROUPS = [['options'], ...Object.keys(standardPack.numbers).map((key) => ['numbers', key])];

const PANELS = {
  Numbers: <Numbers groups={NUMBER_GROUPS} sampleRule="F5" />,
  Catalogue: <Catalogue art={{ isDrawn, Icon: EntryIcon, Extras: Drawings }} />,
  Kits: <Kits />,
  Rosters: <Rosters />,
  Aims: <Aims figures={figures} />,
  Spreadsheets: <Sheets addingTip="Under Drawing, name the part whose drawing it borrows." />,
  Maps: <Maps />,
  Sandbox: <Sandbox />,
};

export default function Workshop(): ReactNode {
  const played = useOpenPack(ironsprue);
  const staging = useStore(packEditor.view, ({ tab }) => tab === 'Sandbox');
  const undoButtons = staging ? <UndoButtons stack={sandboxUndo} /> : undefined;
  return <WorkshopFrame {...PARTS} panels={PANELS} played={played} undoButtons={undoButtons} />;
}
