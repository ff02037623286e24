import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { tourLimits, type SourceOf, type Tour } from '@shared/tours/tour';
import { notesTextOf, slideTextsOf, titleTextsOf } from '@shared/tours/tour-translation';
import { LogoPicker } from '@/domain/logo-picker';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Segmented } from '@/ui/toggles';
import styles from './editor.module.css';
import { autosave, editTour, newStop, untitled } from './actions';
import type { Stops } from './stops';
import { useBundledTours } from './tour-language';
import { limited, TranslatedField } from './translated-field';
import { VideoFields } from './video-fields';

const tabs = [
  { value: 'title', label: 'Name and prospect' },
  { value: 'text', label: 'Text' },
  { value: 'video', label: 'Video' },
  { value: 'notes', label: 'Notes' },
] as const;
type Tab = (typeof tabs)[number]['value'];

export function SidePanel({ tour, stops }: { tour: Tour; stops: Stops }): ReactNode {
  const { current } = stops;
  const bundled = useBundledTours().tours;
  const { kind } = current.source;
  const usual = kind === 'text' || kind === 'video' ? kind : 'notes';
  // A tab stays open for one stop only: any other shows its text or video, or else its notes.
  const [opened, setOpened] = useState<{ at: string; tab: Tab }>({ at: current.id, tab: 'title' });
  const tab = opened.at === current.id ? opened.tab : usual;

  const titleStop = tour.stops.find(({ source }) => source.kind === 'title');

  function open(wanted: Tab): void {
    const { id } = wanted === 'title' && titleStop ? titleStop : current;
    stops.choose(id);
    setOpened({ at: id, tab: wanted });
  }

  function addTitleSlide(): void {
    const stop = newStop({ kind: 'title' });
    stops.add([stop], 0);
    setOpened({ at: stop.id, tab: 'title' });
  }

  return (
    // A form, so that the on-screen keyboard's Next finds the next field.
    <form
      className={styles.panel}
      onSubmit={(event) => event.preventDefault()}
      onBlur={() => void autosave.save()}
    >
      <Segmented
        label="What to edit"
        options={tabs.filter(({ value }) => ['title', usual, 'notes'].includes(value))}
        value={tab}
        onPress={open}
      />
      {tab === 'title' && <NameField tour={tour} />}
      {tab === 'title' &&
        (titleStop ? (
          <TitleFields tour={tour} />
        ) : (
          <div className={styles.noTitle}>
            <p>A subtitle and a prospect's name and logo show on a title slide, and this tour has none.</p>
            <Button look="outline" aria-disabled={stops.room === 0} onClick={addTitleSlide}>
              <Plus />
              Add a title slide
            </Button>
          </div>
        ))}
      {tab === 'text' && <TextFields key={current.id} stops={stops} />}
      {tab === 'video' && <VideoFields key={current.id} tour={tour} stops={stops} />}
      {tab === 'notes' && (
        <TranslatedField
          key={current.id}
          isLong
          label="Speaker's notes"
          placeholder="The audience never sees these, and they stay out of the handout."
          text={notesTextOf(current, bundled)}
          limit={tourLimits.notes}
          onChange={(notes) => stops.edit({ notes })}
          onTranslate={(notesIn) => stops.edit({ notesIn })}
        />
      )}
    </form>
  );
}

/** What a text slide says. */
function TextFields({ stops }: { stops: Stops }): ReactNode {
  const texts = slideTextsOf(stops.current);
  if (!texts) return null;
  const write = (change: Partial<SourceOf<'text'>>) =>
    stops.edit({ source: { kind: 'text', title: texts.title.english, body: texts.body.english, ...change } });

  return (
    <>
      <TranslatedField
        label="Slide title"
        placeholder="Agenda, or What we heard"
        text={texts.title}
        limit={tourLimits.name}
        onChange={(title) => write({ title })}
        onTranslate={(titleIn) => stops.edit({ titleIn })}
      />
      <TranslatedField
        isLong
        label="Lines"
        placeholder={`One point a line, in up to ${tourLimits.body} characters. More than ${tourLimits.linesPerSlide} lines make another slide.`}
        text={texts.body}
        limit={tourLimits.body}
        onChange={(body) => write({ body })}
        onTranslate={(bodyIn) => stops.edit({ bodyIn })}
      />
    </>
  );
}

function NameField({ tour }: { tour: Tour }): ReactNode {
  const texts = titleTextsOf(tour, useBundledTours().tours);
  return (
    <TranslatedField
      label="Tour name"
      placeholder={untitled}
      text={texts.name}
      limit={tourLimits.name}
      onChange={(name) => editTour(tour, () => ({ name }))}
      onTranslate={(nameIn) => editTour(tour, () => ({ nameIn }))}
    />
  );
}

/** What only the title slide says. */
function TitleFields({ tour }: { tour: Tour }): ReactNode {
  const texts = titleTextsOf(tour, useBundledTours().tours);

  function editProspect(change: Partial<Tour['prospect']>): void {
    editTour(tour, ({ prospect }) => ({ prospect: { name: '', ...prospect, ...change } }));
  }

  return (
    <>
      <TranslatedField
        label="Subtitle"
        text={texts.subtitle}
        limit={tourLimits.subtitle}
        onChange={(subtitle) => editTour(tour, () => ({ subtitle }))}
        onTranslate={(subtitleIn) => editTour(tour, () => ({ subtitleIn }))}
      />
      <TextField
        label="Prospect's name"
        autoCapitalize="words"
        {...limited(tour.prospect?.name ?? '', tourLimits.name)}
        onChange={({ target }) => editProspect({ name: target.value })}
      />
      <LogoPicker
        addLabel="Add their logo…"
        hasLogo={tour.prospect?.logo !== undefined}
        onChange={(logo) => {
          editProspect({ logo });
          void autosave.save();
        }}
      />
    </>
  );
}
