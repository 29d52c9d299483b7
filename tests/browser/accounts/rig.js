// One device for test_unreliable_network.py: the site's own Game and Sync, with every request held for the test.
async ({ root, owner, label, limits, solution }) => {
  localStorage.setItem("orderfern:owner", owner);
  document.cookie = "csrftoken=unchecked";
  const load = (name) => import(`${root}js/${name}.js`);
  const [{ Game }, { Sync }, { choices }, { settle }, { prefer }, { results }] = await Promise.all(
    ["game/game", "account/sync", "account/choice", "account/merge", "account/reconcile", "saves/results"].map(load),
  );
  const waiting = [];
  let outgoing = [];
  window.fetch = (_, { body }) =>
    new Promise((resolve, reject) => outgoing.push({ number: waiting.push({ resolve, reject }) - 1, body }));
  const Reply = class {
    ok = true;
    constructor(text) {
      this.text = async () => text;
    }
  };

  const game = new Game(label, limits, (entries) => `${entries}` === `${solution}`, new AbortController().signal);
  const tabs = [new Sync(), new Sync()];
  const slot = solution.findIndex(Boolean);
  const deeds = {
    move(time) {
      game.clock.now = time;
      game.move([[slot, game.entries[slot] ? 0 : 1]]);
    },
    tick(time) {
      game.clock.now = time;
      game.save();
    },
    hint: () => game.tookHelp({ name: "hint" }),
    finish: () => game.move([...solution.entries()]),
    replay: () => game.restart(),
    sync: (tab) => void tabs[tab].run(),
    reply: ([number, text]) => waiting[number].resolve(new Reply(text)),
    fail: (number) => waiting[number].reject(new TypeError()),
    choose(mineWins) {
      const [choice] = choices();
      if (!choice) return null;
      const [kept, dropped] = mineWins ? [choice.mine, choice.rival.record] : [choice.rival.record, choice.mine];
      settle(choice.rival, prefer(kept, dropped));
      return dropped;
    },
  };

  window.act = async ([deed, detail]) => {
    const dropped = deed === "choose" ? deeds.choose(detail) : void deeds[deed](detail);
    await new Promise((resolve) => setTimeout(resolve));
    const sent = outgoing;
    outgoing = [];
    return JSON.stringify({ sent, dropped, record: game.record, results: results(), saved: tabs[0].outbox.isEmpty });
  };
};
