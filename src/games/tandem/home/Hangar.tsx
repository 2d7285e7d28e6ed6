import type { ReactNode } from 'react';
import { SEATS } from '../../../engine/tandem/pack/terms';
import { Hangar as Bays, HangarBay } from '../../../ui/home/Hangar';
import { Face } from '../art/Face';
import { MechPortrait } from '../art/MechFigure';
import { standardPack } from '../files/standardPack';
import { SEAT_NAMES, TRAIT_NAMES } from '../words/labels';
import styles from './hangar.module.css';

const CREW = {
  pilot: { face: 7, job: 'drives the mech, and fights with it' },
  operator: { face: 22, job: 'works the gun, and calls Orders' },
};

/** Home's picture: the chassis in their bays, beside a crew. */
export function Hangar(): ReactNode {
  return (
    <Bays
      label="The three chassis, and a crew"
      credit={
        <>
          Tandem follows <cite>Mech Fight Double Dash</cite>, from the blog Sage&apos;s Sanctum.
        </>
      }
    >
      {standardPack.chassis.map(({ id, name, model, trait, primary, auxiliary }, index) => {
        const side = index === 1 ? 1 : 0;
        return (
          <HangarBay key={id} plate={model} name={name} note={TRAIT_NAMES[trait]}>
            <MechPortrait pack={standardPack} spec={{ drawing: id, systems: [primary, auxiliary] }} side={side} />
          </HangarBay>
        );
      })}
      <li className={styles.crew}>
        {SEATS.map((seat) => (
          <div key={seat}>
            <Face face={CREW[seat].face} seat={seat} side={1} />
            <p>
              <b>The {SEAT_NAMES[seat]}</b> {CREW[seat].job}.
            </p>
          </div>
        ))}
      </li>
    </Bays>
  );
}
