import { Search, Sheet } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { shortcutLetter } from '@/platform/shortcut';
import { Button } from '@/ui/button';
import { finishTyping } from '../editing/changes';
import { SearchDialog } from './search-dialog';
import { closeSearch, useSearch } from './search-state';
import { SheetDialog } from './sheet-dialog';

function openSearch(): void {
  void finishTyping();
  useSearch.setState({ isOpen: true });
}

/** It opens with Ctrl+F too, unless a dialog is open. */
export function SearchButton(): ReactNode {
  const isOpen = useSearch((search) => search.isOpen);
  useEffect(() => {
    function hear(event: KeyboardEvent): void {
      if (shortcutLetter(event) !== 'f' || document.querySelector('[role=dialog], [role=alertdialog]'))
        return;
      event.preventDefault();
      openSearch();
    }
    addEventListener('keydown', hear);
    return () => {
      removeEventListener('keydown', hear);
      closeSearch();
    };
  }, []);

  return (
    <>
      <Button look="outline" aria-keyshortcuts="Control+F" onClick={openSearch}>
        <Search />
        Search
      </Button>
      {isOpen && <SearchDialog />}
    </>
  );
}

export function SheetButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => void finishTyping().then(() => setOpen(true))}>
        <Sheet />
        Spreadsheet…
      </Button>
      {isOpen && <SheetDialog onClose={() => setOpen(false)} />}
    </>
  );
}
