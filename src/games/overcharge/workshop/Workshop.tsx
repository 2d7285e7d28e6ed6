import type { ReactNode } from 'react';
import { useOpenPack } from '../../../store/openMatch';
import { Aims } from '../../../ui/workshop/Aims';
import { Catalogue } from '../../../ui/workshop/Catalogue';
import { Numbers } from '../../../ui/workshop/Numbers';
import { Sheets } from '../../../ui/workshop/sheets/Sheets';
import { WorkshopFrame } from '../../../ui/workshop/WorkshopFrame';
import { overcharge } from '../files/game';
import { NUMBER_GROUPS } from '../files/sheetLists';
import { figures } from '../trials/figures';
import { Battles } from './battles/Battles';
import { Extras, Icon } from './ItemArt';
import { Maps } from './maps/Maps';
import { step, turnTo } from './navigation';
import { packEditor } from './packEditor';
import { Squads } from './squads/Squads';
import { Summary } from './Summary';

const TABLES = <Catalogue art={{ isDrawn: () => true, Icon, Extras }} />;

const PANELS = {
  Numbers: <Numbers groups={NUMBER_GROUPS} sampleRule="O17" />,
  Catalogue: TABLES,
  Squads: <Squads />,
  Enemies: TABLES,
  Battles: <Battles />,
  Maps: <Maps />,
  Aims: <Aims figures={figures} />,
  Spreadsheets: (
    <Sheets addingTip="The ID of a pilot or a force says where it belongs: give a new one the next number." />
  ),
};

export default function Workshop(): ReactNode {
  const parts = { editor: packEditor, turnTo, step, Summary, played: useOpenPack(overcharge) };
  return <WorkshopFrame {...parts} panels={PANELS} />;
}
