import type { ReactNode } from 'react';
import { useOpenPack } from '../../../store/openMatch';
import type { CatalogueRow } from '../../../store/packs/description';
import { Aims } from '../../../ui/workshop/Aims';
import { Catalogue } from '../../../ui/workshop/Catalogue';
import { Numbers } from '../../../ui/workshop/Numbers';
import { Sheets } from '../../../ui/workshop/sheets/Sheets';
import { WorkshopFrame } from '../../../ui/workshop/WorkshopFrame';
import { ReserveIcon } from '../art/Icons';
import { campaign } from '../files/game';
import { NUMBER_GROUPS } from '../files/packSheets';
import { figures } from '../trials/figures';
import { Battles } from './Battles';
import { Names } from './Names';
import { step, turnTo } from './navigation';
import { Operations } from './operations/Operations';
import { Outcomes } from './Outcomes';
import { packEditor } from './packEditor';
import { Summary } from './Summary';
import styles from './workshop.module.css';

const ART = {
  isDrawn: (list: string) => list === 'reserves',
  Icon: ({ item }: CatalogueRow) => <ReserveIcon reserve={item.id} />,
  Extras: Outcomes,
};

const PANELS = {
  Operations: <Operations />,
  Numbers: <Numbers groups={NUMBER_GROUPS} sampleRule="N14" />,
  Catalogue: <Catalogue art={ART} className={styles.table} />,
  Names: <Names />,
  Battles: <Battles />,
  Aims: <Aims figures={figures} />,
  Spreadsheets: <Sheets addingTip="Operations, and the effects of a downtime action, are edited on their own tabs." />,
};

export default function Workshop(): ReactNode {
  const played = useOpenPack(campaign);
  return <WorkshopFrame {...{ turnTo, step, Summary, played }} editor={packEditor} panels={PANELS} />;
}
