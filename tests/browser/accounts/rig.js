// One device for test_unreliable_network.py: the site's own Game and Sync, with every request held for the test.
async ({ root, owner, label, limits, solution }) => {
  localStorage.setItem("orderfern:owner", owner);
  document.cookie = "csrftoken=unchecked";
  const load = (name) => import(`${root}js/${name}.js`);
  const [{ Game }, { Sync }, { choices, applyChoice }, { allResults }, { startUpkeep }, { store }] = await Promise.all(
    ["game/game", "account/sync", "account/choice", "saves/results", "saves/upkeep", "saves/store"].map(load),
  );
  startUpkeep();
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

  const game = await Game.open(label, limits, (entries) => `${entries}` === `${solution}`, new AbortController().signal);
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
    async choose(mineWins) {
      const [choice] = await choices();
      if (!choice || !(await applyChoice(choice, Boolean(mineWins)))) return null;
      return mineWins ? choice.rival.record : choice.mine;
    },
  };

  // The archive answers later, so a step ends only when no transaction has begun for a whole turn.
  let transactions = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...options) {
    transactions++;
    return transaction.apply(this, options);
  };
  const settle = async () => {
    for (let before = -1; before + 1 !== transactions || before < 0; ) {
      before = transactions;
      await store.change([], () => {});
      await new Promise((resolve) => setTimeout(resolve));
    }
  };

  window.act = async ([deed, detail]) => {
    const dropped = deed === "choose" ? await deeds.choose(detail) : void deeds[deed](detail);
    await settle();
    const sent = outgoing;
    outgoing = [];
    await tabs[0].outbox.refresh();
    const results = await allResults();
    return JSON.stringify({ sent, dropped, record: game.record, results, saved: tabs[0].outbox.isEmpty });
  };
};
