import { useState, type ComponentType, type ReactNode } from 'react';
import { folded } from '@shared/clean-text';
import { artNames, iconNames, type IconName } from '@shared/content/pictures';
import { posterSide } from '@shared/content/video';
import { Art } from '@/blocks/art/art';
import { uploadPicture } from '@/platform/pictures/upload';
import { uploadPdf } from '@/domain/uploads';
import { Button } from '@/ui/button';
import { Dialog, DialogHeading } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Icon } from '@/ui/icon';
import { setValues } from '../editing/changes';
import { textOf, type ControlProps } from './controls';
import styles from './form.module.css';
import { UploadButton } from './upload-controls';
import { spelledOut } from '../editing/wording';

const galleries = {
  icons: { title: 'Choose an icon', names: iconNames, Drawing: Icon },
  scenes: { title: 'Choose a scene', names: artNames, Drawing: Art },
};

interface GalleryProps<Name> {
  of: { title: string; names: readonly Name[]; Drawing: ComponentType<{ name: Name }> };
  control: ControlProps;
  onClose: () => void;
}

function Gallery<Name extends string>({ of, control, onClose }: GalleryProps<Name>): ReactNode {
  const { title, names, Drawing } = of;
  const [sought, setSought] = useState('');
  const found = names.filter((name) => folded(spelledOut(name)).includes(folded(sought.trim())));
  return (
    <Dialog label={title} onClose={onClose} className={styles.dialog}>
      <div className={styles.top}>
        <DialogHeading title={title} text={`${found.length} of ${names.length}`} onClose={onClose} />
        <TextField
          label="Search"
          type="search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      </div>
      <div className={styles.gallery}>
        {found.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === textOf(control)}
            onClick={() => {
              setter(control)(name);
              onClose();
            }}
          >
            <Drawing name={name} />
            {spelledOut(name)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** Art may fill half of a 4K screen. */
const artSide = 2048;

const setter =
  ({ part, field }: ControlProps) =>
  (value: string | null) =>
    setValues(part, { [field.name]: value });

function RemoveButton(props: ControlProps): ReactNode {
  if (!props.field.isOptional || !textOf(props)) return null;
  return (
    <Button look="quiet" onClick={() => setter(props)(null)}>
      Use none
    </Button>
  );
}

export function IconControl(props: ControlProps): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const value = textOf(props) as IconName | '';
  return (
    <div className={styles.buttons}>
      <Button id={props.id} look="outline" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        {value && <Icon name={value} />}
        {value ? spelledOut(value) : 'Choose'}…
      </Button>
      <RemoveButton {...props} />
      {isChoosing && <Gallery of={galleries.icons} control={props} onClose={() => setChoosing(false)} />}
    </div>
  );
}

export function ArtControl(props: ControlProps): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const value = textOf(props);
  return (
    <div className={styles.buttons}>
      {value && (
        <div className={styles.thumbnail}>
          <Art name={value} />
        </div>
      )}
      <Button look="outline" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        Scenes…
      </Button>
      <UploadButton
        label="Your own…"
        accept="image/*"
        upload={(file) => uploadPicture(file, artSide)}
        onUploaded={setter(props)}
      />
      <RemoveButton {...props} />
      {isChoosing && <Gallery of={galleries.scenes} control={props} onClose={() => setChoosing(false)} />}
    </div>
  );
}

export function PictureControl(props: ControlProps): ReactNode {
  const value = textOf(props);
  return (
    <div className={styles.buttons}>
      {value && <img src={value} alt="" className={styles.thumbnail} />}
      <UploadButton
        label={value ? 'Replace…' : 'Choose a picture…'}
        accept="image/*"
        upload={(file) => uploadPicture(file, props.field.name === 'poster' ? posterSide : undefined)}
        onUploaded={setter(props)}
      />
      <RemoveButton {...props} />
    </div>
  );
}

export function PdfControl(props: ControlProps): ReactNode {
  const isBundled = textOf(props) === props.part.bundled?.[props.field.name];
  return (
    <div className={styles.buttons}>
      <UploadButton label="Replace the PDF…" accept=".pdf" upload={uploadPdf} onUploaded={setter(props)} />
      {isBundled ? 'It came with Vitrine' : 'Your own file'}
    </div>
  );
}
