import type { ReactNode } from 'react';
import { useOpenPack } from '../../../store/openMatch';
import { Aims } from '../../../ui/workshop/Aims';
import { Catalogue } from '../../../ui/workshop/Catalogue';
import { Numbers } from '../../../ui/workshop/Numbers';
import { Sheets } from '../../../ui/workshop/sheets/Sheets';
import { WorkshopFrame } from '../../../ui/workshop/WorkshopFrame';
import { tandem } from '../files/game';
import { NUMBER_GROUPS } from '../files/sheetLists';
import { figures } from '../trials/figures';
import { Extras, Icon, isDrawn } from './ItemArt';
import { Maps } from './maps/Maps';
import { Missions } from './missions/Missions';
import { step, turnTo } from './navigation';
import { packEditor } from './packEditor';
import { Summary } from './Summary';
import styles from './workshop.module.css';

const TABLES = <Catalogue art={{ isDrawn, Icon, Extras }} className={styles.table} />;

const PANELS = {
  Numbers: <Numbers groups={NUMBER_GROUPS} sampleRule="T13" />,
  Catalogue: TABLES,
  Enemies: TABLES,
  Missions: <Missions />,
  Maps: <Maps />,
  Aims: <Aims figures={figures} />,
  Spreadsheets: (
    <Sheets addingTip="The ID of a battle, a force or a crate says where it belongs: give a new one the next number." />
  ),
};

export default function Workshop(): ReactNode {
  const played = useOpenPack(tandem);
  return (
    <WorkshopFrame editor={packEditor} turnTo={turnTo} step={step} Summary={Summary} panels={PANELS} played={played} />
  );
}
