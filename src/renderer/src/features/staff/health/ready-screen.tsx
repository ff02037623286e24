import { LifeBuoy, RefreshCw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Status } from '@shared/health/report';
import { verdictOf, type Verdict } from '@shared/health/report-text';
import { worded } from '@shared/wording/describe';
import { useOwnPdfTroubles } from '@/domain/own-pdfs';
import { SaveDialog } from '@/domain/save-dialog';
import { call, subscribe } from '@/platform/ipc/call';
import { renew, useMain } from '@/platform/ipc/queries';
import { Button } from '@/ui/button';
import { Card, Screen } from '@/ui/screen';
import { FindingRow, StatusIcon, type OpenSection, type WordedFinding } from './finding-row';
import { HandsOnCard, handsOnResults, useHandsOnTests, type TestTools } from './hands-on-card';
import styles from './health.module.css';

const urgency: Status[] = ['failure', 'warning', 'skipped', 'ok'];

const checking: Verdict = { status: 'skipped', headline: 'Checking…', tally: 'Reading every lead and file' };
const unchecked: Verdict = {
  status: 'failure',
  headline: 'The checks could not run',
  tally: 'Check again. If this stays, save a support file and start Vitrine again',
};

function VerdictBanner({ status, headline, tally }: Verdict): ReactNode {
  return (
    <div role="status" aria-label="Verdict" data-status={status} className={styles.verdict}>
      <StatusIcon status={status} />
      <strong>{headline}</strong>
      <p>{tally}</p>
    </div>
  );
}

/** A video is read only the first time, and that may take a while. */
function useChecking(): Verdict {
  const [share, setShare] = useState(1);
  useEffect(
    () =>
      subscribe('desk.progressed', (news) => news.step === 'checking-videos' && setShare(news.share ?? 0)),
    [],
  );
  return share < 1 ? { ...checking, tally: `Reading new videos: ${Math.floor(share * 100)}%` } : checking;
}

function SupportButton(): ReactNode {
  const [isSaving, setSaving] = useState(false);
  return (
    <>
      <Button look="outline" onClick={() => setSaving(true)}>
        <LifeBuoy />
        Save a support file…
      </Button>
      {isSaving && (
        <SaveDialog
          title="Save a support file"
          text="A text file with these results, the versions and the log. It holds no personal data."
          save={(destination, onProgress) =>
            call('doors.saveSupport', { ...destination, handsOn: handsOnResults() }, onProgress)
          }
          describe={({ file }) => ({ headline: 'Saved the support file', file })}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  );
}

/** Main cannot draw a PDF, so this window adds a finding of its own if one does not come out right. */
function usePdfFindings(): (WordedFinding & { id: string; title: string })[] | undefined {
  const troubles = useOwnPdfTroubles();
  if (!troubles?.length) return troubles && [];
  return [
    {
      id: 'own-pdfs',
      title: 'Your own PDFs',
      status: troubles.some(({ isUnusable }) => isUnusable) ? 'failure' : 'warning',
      summary: 'Not everything in them can be shown.',
      details: troubles.map(({ text }) => text),
      fix: 'Replace or hide each.',
      section: 'Content',
    },
  ];
}

interface Props extends TestTools {
  /** With the id of the check that leads there, if one does. */
  onOpen: (section: Parameters<OpenSection>[0], checkId?: string) => void;
}

export function ReadyScreen({ onOpen, ...testTools }: Props): ReactNode {
  const { data, isError, isFetching } = useMain('doors.check');
  // An earlier report says nothing of a unit whose checks no longer run.
  const report = isError ? undefined : worded(data);
  const whileChecking = useChecking();
  const handsOn = useHandsOnTests();
  const tried = handsOn.flatMap(({ finding }) => finding ?? []);
  const pdfFindings = usePdfFindings();
  const findings = report && [...report.checks, ...(pdfFindings ?? [])];
  const verdict = findings ? verdictOf([...findings, ...tried], handsOn.length - tried.length) : unchecked;
  const checks = findings?.toSorted((a, b) => urgency.indexOf(a.status) - urgency.indexOf(b.status));

  const tools = (
    <>
      <SupportButton />
      <Button aria-disabled={isFetching} onClick={() => void renew('doors.check')}>
        <RefreshCw />
        Check again
      </Button>
    </>
  );
  return (
    <Screen title="Ready for doors" tools={tools}>
      <VerdictBanner {...(isFetching || !pdfFindings ? whileChecking : verdict)} />
      <div className={styles.columns}>
        <HandsOnCard onOpen={onOpen} {...testTools} />
        {checks && (
          <Card title="Automatic checks">
            <ul>
              {checks.map((check) => (
                <FindingRow
                  key={check.id}
                  title={check.title}
                  finding={check}
                  onOpen={(section) => onOpen(section, check.id)}
                />
              ))}
            </ul>
          </Card>
        )}
      </div>
    </Screen>
  );
}
