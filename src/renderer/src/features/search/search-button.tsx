import { Search } from 'lucide-react';
import {
  lazy,
  startTransition,
  Suspense,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '@/lib/translate';
import { IconButton } from '@/ui/button';

const SearchDialog = lazy(() => import('./search-dialog'));

function isShortcut({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): boolean {
  // By the key's place when the layout has no Latin letters.
  const isK = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'k' : code === 'KeyK';
  return isK && (ctrlKey || metaKey) && !altKey && !shiftKey;
}

export function SearchButton(): ReactNode {
  const location = useLocation();
  const button = useRef<HTMLButtonElement>(null);
  // Any navigation closes the dialog, in the same frame as the new page scrolls into place.
  const [openedAt, setOpenedAt] = useState<typeof location>();

  function open(): void {
    // Outside a transition, React holds back what was lazily loaded for 300 ms, and first letters are lost.
    startTransition(() => setOpenedAt(location));
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    // The shortcut works when the button does, so not behind another dialog.
    if (!button.current?.closest('[inert]')) open();
  });

  useEffect(() => {
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);

  return (
    <>
      <IconButton
        ref={button}
        label={t('search.open')}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K"
        onClick={open}
      >
        <Search />
      </IconButton>
      <Suspense>{openedAt === location && <SearchDialog onClose={() => setOpenedAt(undefined)} />}</Suspense>
    </>
  );
}
