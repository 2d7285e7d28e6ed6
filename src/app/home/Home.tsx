import type { ReactNode } from 'react';
import { assemble } from '../../engine/ironsprue/build/assemble';
import { standardPack } from '../../games/ironsprue/files/standardPack';
import { AGAINST_A_BOT } from '../../store/bots/seats';
import { resumeGame, startQuickGame } from '../../games/ironsprue/table/matches';
import { copyMark } from '../../store/library/copies';
import { startOver, useProgress } from '../../games/ironsprue/tutorial/progress';
import { isPlayable, usePackChoice } from '../../games/ironsprue/workshop/chosen';
import { Portrait } from '../../games/ironsprue/art/Portrait';
import { SavedAt } from '../../ui/library/SavedAt';
import { useGames } from '../../ui/library/useGames';
import { BackupOffer } from './BackupOffer';
import { Rooms } from './Rooms';
import './home.css';
import { UpdateOffer } from './UpdateOffer';

const KITS = standardPack.kits.map((kit) => assemble(standardPack, kit));
const MOST_GAMES = 3;

function UnfinishedGames(): ReactNode {
  const all = useGames() ?? [];
  const games = all.filter(({ game, damage }) => damage === undefined && !game?.finished);
  if (games.length === 0) return null;
  return (
    <section className="stored-games" aria-label="Continue">
      <h3>Continue</h3>
      <ul className="plain-list">
        {games.slice(0, MOST_GAMES).map((listing) => (
          <li key={listing.key}>
            <button type="button" onClick={() => void resumeGame(listing.key)}>
              <b className="clip">{listing.title}</b>
              <span className="clip">
                {[copyMark(listing, all), listing.game?.progress].filter(Boolean).join(' · ')}
              </span>
              <SavedAt time={listing.savedAt} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Invitation(): ReactNode {
  const { lesson, step, finished } = useProgress();
  const [name, note] = finished
    ? ['Take a lesson again', 'You have finished the tutorial']
    : lesson + step > 0
      ? ['Resume the tutorial', `You left off in lesson ${lesson + 1}`]
      : ['Learn by playing', 'Six short lessons, about ten minutes'];
  return (
    <a
      className={finished ? 'button invitation' : 'button invitation new'}
      href="#/learn"
      onClick={finished ? startOver : undefined}
    >
      <b>{name}</b> <small>{note}</small>
    </a>
  );
}

function PackInUse(): ReactNode {
  const pack = usePackChoice();
  if (pack === standardPack) return null;
  const name = <b>{pack?.name}</b>;
  return (
    <p className="pack-in-use">
      {isPlayable(pack) ? (
        <>Playing by {name}, not the standard rules.</>
      ) : pack === null ? (
        'The rules pack last chosen is missing.'
      ) : (
        <>The chosen pack, {name}, is a draft and cannot be played yet.</>
      )}{' '}
      <a href="#/workshop">Change the pack</a>
    </p>
  );
}

export function Home(): ReactNode {
  return (
    <main className="home" data-testid="home">
      <div className="home-words">
        <h1>Ironsprue</h1>
        <p className="lead">
          Two players, one browser, three mechs each. They are built like model kits and break part by part, and every
          die is on the table.
        </p>
        <div className="home-buttons">
          <button type="button" className="button primary side-0" onClick={() => startQuickGame()}>
            Quick game
          </button>
          <button
            type="button"
            className="button primary side-1"
            onClick={() => startQuickGame({ seats: AGAINST_A_BOT })}
          >
            Play a bot
          </button>
          <a className="button primary" href="#/new">
            New match
          </a>
        </div>
        <Invitation />
        <PackInUse />
        <UpdateOffer />
        <Rooms />
        <BackupOffer />
        <UnfinishedGames />
      </div>
      <ul className="sprue plain-list" aria-label="The four kits">
        {KITS.map((spec, index) => (
          <li key={spec.name}>
            <span className="kit-number">{index + 1}</span>
            <Portrait spec={spec} side={index === 0 || index === 3 ? 1 : 0} />
            <h3>
              {spec.name}{' '}
              <small>
                {spec.parts.core.class} · {spec.pilot.name}
              </small>
            </h3>
          </li>
        ))}
      </ul>
    </main>
  );
}
