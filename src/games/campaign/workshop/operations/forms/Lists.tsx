import type { ReactNode } from 'react';
import type { GameMap } from '../../../../../engine/ironsprue/board/mapSchema';
import { sameContents } from '../../../../../saves/sameContents';
import { addressOf } from '../../../../../store/screen';
import { NamedField } from '../../../../../ui/workshop/Field';
import { FieldRow } from '../../../../../ui/workshop/maps/Pieces';
import { RemarksAt } from '../../../../../ui/workshop/RemarksAt';
import { MapThumb } from '../../../../ironsprue/board/MapThumb';
import { Character } from '../../../art/Character';
import { sizeText } from '../../../words/operation/size';
import { useTablePacks } from '../../Battles';
import { List } from '../../forms/List';
import type { FormProps } from '../../forms/Part';
import { freeId } from '../blanks';
import { useOperation } from '../context';
import { Fold, unfold } from './Fold';
import styles from './page.module.css';

export function About({ path, owner }: FormProps): ReactNode {
  const { operation } = useOperation();
  return (
    <>
      <div className={styles.wide}>
        <FieldRow path={path} names={{ name: 'Name' }} owner={owner} />
      </div>
      <NamedField path={[...path, 'summary']} name="Summary, for players who are choosing one" owner={owner} />
      <p className="muted">It has {sizeText(operation)}. Choose any part of the graph to write it.</p>
    </>
  );
}

export function Characters({ path }: FormProps): ReactNode {
  const { characters } = useOperation().operation;
  const fresh: (typeof characters)[number] = {
    id: freeId('character', characters),
    name: 'New character',
    role: 'Who are they?',
  };
  return (
    <List path={path} noun="character" adding="Add a character" fresh={fresh}>
      {({ id, drawing }, at, name) => (
        <>
          <div className="row">
            <div className={styles.face}>
              <Character who={drawing ?? id} />
            </div>
            <FieldRow path={at} names={{ name: 'Name', role: 'Role', drawing: 'Portrait' }} owner={name} />
          </div>
          <RemarksAt as="p" path={at} />
        </>
      )}
    </List>
  );
}

export function Maps({ path }: FormProps): ReactNode {
  const { maps } = useOperation().operation;
  const kinds = useTablePacks().flatMap((pack, place, [standard]) =>
    pack.maps
      .filter((map) => place === 0 || !standard?.maps.some((other) => sameContents(map, other)))
      .map((map) => ({ label: map.name, note: pack.name, item: { ...map, id: freeId('map', maps) } })),
  );
  return (
    <>
      <p className="muted">
        A battle may use any of the table’s maps, or one that the operation carries. Paint one in{' '}
        <a href={addressOf('workshop', 'ironsprue')}>Ironsprue’s Workshop</a>, and add a copy of it here.
      </p>
      <List<GameMap> path={path} noun="map" adding="Add a map" fresh={{ kinds }} onAdd={unfold(path)}>
        {(map, at) => (
          <Fold path={at} title={map.name}>
            <FieldRow path={at} names={{ name: 'Name' }} owner="Map" />
            <div className={styles.thumb}>
              <MapThumb map={map} />
            </div>
          </Fold>
        )}
      </List>
    </>
  );
}
