import { type ReactNode, useEffect, useState } from 'react';
import { assemble } from '../../engine/build/assemble';
import { standardPack } from '../../saves/standardPack';
import { whenSaved } from '../../store/autosave';
import { importGame, resumeGame, startQuickGame } from '../../store/games';
import { openRules } from '../../store/rulebook';
import { latestFiles, type Stored } from '../../store/storage';
import { Portrait } from '../art/Portrait';
import { chooseFile } from '../kit/chooseFile';

const KITS = standardPack.kits.map((kit) => assemble(standardPack, kit));
const MOST_GAMES = 50;

function StoredGames(): ReactNode {
  const [games, setGames] = useState<Stored[]>([]);
  useEffect(() => {
    // With no storage there is no list, and the first save will say so.
    whenSaved()
      .then(() => latestFiles('games', MOST_GAMES))
      .then(setGames, () => setGames([]));
  }, []);
  if (games.length === 0) return null;
  return (
    <section className="stored-games">
      <h3>Games in this browser</h3>
      <ul className="plain-list">
        {games.map(({ key, title, progress, savedAt }) => (
          <li key={key}>
            <button type="button" onClick={() => void resumeGame(key)}>
              <b className="clip">{title}</b>
              <span className="clip">{progress}</span>
              <time className="muted">
                {new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
              </time>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home(): ReactNode {
  return (
    <main className="home">
      <div className="home-words">
        <h1>Ironsprue</h1>
        <p className="lead">
          Two players, one browser, three mechs each. They are built like model kits and break part by part, and every
          die is on the table.
        </p>
        <div className="home-buttons">
          <button type="button" className="button primary side-0" onClick={startQuickGame}>
            Quick game
          </button>
          <a className="button primary side-1" href="#/new">
            New match
          </a>
        </div>
        <div className="row">
          <a className="button" href="#/bench">
            Bench
          </a>
          <button type="button" className="button" onClick={() => openRules()}>
            Rules
          </button>
          <button type="button" className="button" onClick={() => chooseFile(importGame)}>
            Import a game
          </button>
        </div>
        <StoredGames />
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
