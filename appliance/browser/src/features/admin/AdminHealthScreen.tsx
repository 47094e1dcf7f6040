import type { ComponentChildren } from "preact";
import { call } from "../../api/call";
import type { EngineSpeed, ServerStatus } from "../../api/operations.gen";
import { Loaded, Problem } from "../../ui/feedback/states";
import { FactList } from "../../ui/figures/FactList";
import { type Load, useLoad, usePoll } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { count, day, moment } from "../../words/formats";
import { AdminPage } from "./AdminPage";
import { CopyWarning } from "./CopyWarning";

const REFRESH_MS = 5000;

function age(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return count(Math.floor(hours / 24), "day");
  return hours >= 2 ? count(hours, "hour") : count(minutes, "minute");
}

function troubles(status: ServerStatus): string[] {
  const { databaseIsUp, diskIsLow, dataDatedUntil, integrityProblems, engine } = status;
  const failing = status.failingWork.reduce((sum, work) => sum + work.subjects, 0);
  return [
    !databaseIsUp && "The database is not answering. Games and clocks wait until it is back.",
    diskIsLow && "The disk is nearly full, so imports are refused. Games and backups go on.",
    dataDatedUntil &&
      `The server's date is earlier than its stored data, which reaches ${moment(dataDatedUntil)}. Check its clock.`,
    integrityProblems > 0 &&
      `The last check found ${count(integrityProblems, "problem")} in the stored data. Run "rookhall db verify" to see more.`,
    failing > 0 &&
      `${count(failing, "background task")} failed, and will be tried again. Run "rookhall doctor" to see why.`,
    !engine && "Stockfish is not installed, so nobody can play the computer.",
  ].filter((trouble) => typeof trouble === "string");
}

export default function AdminHealthScreen() {
  return (
    <AdminPage>
      <Health />
    </AdminPage>
  );
}

function Health() {
  const load = usePoll(() => call("server.status", {}), [], REFRESH_MS);
  const engine = load.value?.engine;
  const speed = useLoad(async () => (engine ? call("server.engine", {}) : null), [engine]);
  return (
    <Loaded load={load}>
      {(status) => (
        <>
          {troubles(status).map((trouble) => (
            <div key={trouble} class="callout warning">
              <Icon name="warning" />
              <p>{trouble}</p>
            </div>
          ))}
          {status.copyIsOverdue && <CopyWarning hasLink />}
          {troubles(status).length === 0 && !status.copyIsOverdue && !load.problem && !speed.problem && (
            <div class="callout">
              <Icon name="check" />
              <p>All is well.</p>
            </div>
          )}
          <Figures status={status} speed={speed} />
        </>
      )}
    </Loaded>
  );
}

interface Props {
  status: ServerStatus;
  speed: Load<EngineSpeed | null>;
}

function Figures({ status, speed }: Props) {
  const { databaseBytes, lastBackup, lastCopy } = status;
  return (
    <div class="cards even">
      <Facts
        title="Server"
        facts={{
          Version: status.version,
          "Running for": age(status.uptimeSeconds),
          "Games open": status.gamesInMemory,
          "Moves since start": status.movesPlayed,
        }}
      />
      <Facts
        title="Database"
        facts={{
          Where: status.database,
          Size: databaseBytes === undefined ? "Unknown" : `${(databaseBytes / 1e6).toFixed(1)} MB`,
          "Waiting to be saved": status.writeQueue,
          "Problems found": status.integrityProblems,
        }}
      />
      <Engine status={status} speed={speed} />
      <Facts
        title="Backups"
        facts={{
          "Last made": lastBackup ? moment(lastBackup) : "None yet",
          "Copy elsewhere": lastCopy ? day(lastCopy.at) : "None known",
        }}
      >
        <a class="button" href="/admin/backups">
          See the backups
        </a>
      </Facts>
    </div>
  );
}

function speedIn({ value, problem }: Props["speed"]): string {
  if (value?.positionsPerSecond) return `${count(value.positionsPerSecond, "position")} a second`;
  return value === undefined && !problem ? "Measuring…" : "Unknown";
}

function Engine({ status: { engine, enginesRunning, engineQueue }, speed }: Props) {
  const found = engine
    ? { Engine: speed.value?.name ?? "Unknown", Where: engine, Speed: speedIn(speed) }
    : { Engine: "None" };
  return (
    <Facts
      title="Computer opponent"
      facts={{ ...found, Running: enginesRunning, "Jobs waiting": engineQueue }}
    >
      <Problem text={speed.problem} />
      {speed.value?.isGeneric && (
        <p class="hint">
          This is a generic build. It works, but a Stockfish built for this processor is faster. Whoever runs
          the server can name one in the setting <code>engine</code>, or build Rookhall with{" "}
          <code>ENGINE=FILE</code>.
        </p>
      )}
    </Facts>
  );
}

interface FactsProps {
  title: string;
  facts: Record<string, string | number | undefined>;
  children?: ComponentChildren;
}

function Facts({ title, facts, children }: FactsProps) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <FactList facts={facts} />
      {children}
    </section>
  );
}
