"""Ways in which a browser's storage fails."""

BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
BLOCK_ARCHIVE = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
BREAK_ARCHIVE = "IDBDatabase.prototype.transaction = () => { throw new DOMException('', 'UnknownError') }"
FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`${n++}`, 'x'.repeat(size)) } catch { size >>= 1 }
    }
}"""
HOLD_UP_SAVING = """() => {
    const {setItem} = Storage.prototype;
    Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') };
    window.resumeSaving = () => { Storage.prototype.setItem = setItem };
}"""
ERASE_STORAGE = """() => new Promise(onsuccess => {
    localStorage.clear();
    Object.assign(indexedDB.deleteDatabase('orderfern'), {onsuccess: () => onsuccess()});
})"""


def free_storage(player):
    player.page.evaluate("localStorage.removeItem('0')")


def local_names(player, *starts):
    """Of what is in localStorage itself, whoever owns it."""
    names = (key.split(":", 2)[-1] for key in player.page.evaluate("Object.keys(localStorage)"))
    return [name for name in names if name.startswith(starts)]
