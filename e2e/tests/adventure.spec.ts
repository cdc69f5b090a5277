import { inspect } from "../support/checks";
import { INGEST_TOKEN } from "../support/community";
import { expect, SMALL_PHONE } from "../support/fixtures";
import { panel, signIn, test } from "../support/members";

const headers = { authorization: `Bearer ${INGEST_TOKEN}` };

test("an owner changes their gear, fights the boss and extracts, and sees each verdict", async ({
  arrive,
  community,
}) => {
  const ana = await arrive("Ana", SMALL_PHONE);
  const { page } = ana;
  community.startGogobee();
  await signIn(ana, `${community.url}/cage`);
  await page.goto(`${community.url}/adventure`);
  await ana.link(/Isolde Marsh Yours/).click();
  const newest = panel(ana, "Your orders").getByRole("listitem").first();
  await expect(panel(ana, "House")).toContainText("owed at 6.5%");
  await expect(panel(ana, "Backpack")).toContainText("Magic item · Ring 1");
  await expect(panel(ana, "Map")).toContainText(/Key required.*Here now/);
  await expect(panel(ana, "This run")).toContainText("Defeats the Bell Warden");
  await inspect(page, "own-sheet");

  await ana.button("Equip: Ring of Tides").click();
  await expect(page.getByRole("dialog")).toContainText(/Copper Band.*Armour · \+2Better.*Worse/);
  await inspect(page, "equip");
  await ana.button("Equip now").click();
  await expect(newest).toContainText("You put it on.");
  await expect(panel(ana, "Magic items worn")).toContainText("Ring of Tides");

  await ana.button("Upgrade, €450: Scale Hauberk").click();
  await expect(page.getByRole("dialog")).toContainText("It costs €450. You had €5,000");
  await ana.button("Upgrade for €450").click();
  await expect(page.getByText("You have €4,550.")).toBeVisible();

  await ana.link("To the siege").click();
  await expect(panel(ana, "The boss")).toContainText("3,120");
  await ana.button("Join the siege").click();
  await ana.button("Fight now").click();
  await expect(panel(ana, "The boss")).toContainText(/2,880.*You’ve had your bout for today/);
  await expect(panel(ana, "Your orders")).toContainText("You land a good blow");
  await inspect(page, "siege");

  await panel(ana, "Defenders")
    .getByRole("link", { name: /Isolde/ })
    .click();
  await ana.button("Extract from the run").click();
  await ana.button("Extract now").click();
  await expect(panel(ana, "Latest runs")).toContainText("Retreated");
  await expect(panel(ana, "This run")).toBeHidden();
});

test("a visitor reads the realm, and follows a dispatch to its run", async ({
  arrive,
  community,
}) => {
  const visitor = await arrive("Visitor", SMALL_PHONE);
  const { page } = visitor;
  await page.goto("/adventure/realm");
  await expect(panel(visitor, "Zones")).toContainText("no zones yet");
  community.startGogobee();
  await expect(panel(visitor, "Zones")).toContainText("5 clears by 2 adventurers");
  await inspect(page, "realm");
  await page.getByRole("radio", { name: "Firsts" }).check();
  await expect(panel(visitor, "Firsts")).toContainText("First found by an adventurer");
  await page.getByRole("radio", { name: "Ranking" }).check();
  await expect(panel(visitor, "Ranking").getByRole("link")).toHaveText([/Isolde/, /Brann/]);

  await visitor.link("The board").click();
  await visitor.link(/Quill turns back/).click();
  await visitor.link("Read the run’s log").click();
  await expect(page.getByRole("article")).toContainText("remembered an appointment");
  await expect(panel(visitor, "The log")).toContainText("Backs away from an ash goblin");
  await inspect(page, "run");
  await visitor.link("Runs").click();
  await expect(panel(visitor, "Latest runs").getByRole("listitem")).toHaveCount(2);
});

test("while gogobee is down an order says so, and can be cancelled", async ({
  arrive,
  community,
}) => {
  const bo = await arrive("Bo", SMALL_PHONE);
  const { page } = bo;
  const push = (kind: string, data: object) =>
    page.request.post(`/api/ingest/${kind}`, { headers, data });
  const roster = {
    adventurers: [{ token: "t", name: "Will", status: "expedition" }],
    tiers: [{ key: "pest", display: "Pest", fee: 30, signed_fee: 45 }],
  };
  await push("roster", { ...roster, balances: [{ username: "bo", euro: 312.25 }] });
  await signIn(bo, `${community.url}/cage`);
  await expect(bo.button("Buy 312 chips")).toBeVisible();
  await push("roster", { ...roster, balances: [{ username: "bo", euro: 100 }] });
  await expect(bo.button("Buy 100 chips")).toBeVisible();
  await page.goto(`${community.url}/adventure`);
  await bo.button("Send trouble after Will").click();
  await expect(page.getByRole("dialog")).toContainText("gogobee has not been by lately");
  await page.getByRole("radio", { name: /Pest/ }).check();
  await bo.button("Send it for €30").click();
  await expect(panel(bo, "Trouble you have sent")).toContainText("up to an hour");
  await bo.button("Cancel").click();
  await expect(panel(bo, "Trouble you have sent")).toContainText("You cancelled it.");
});

test("an unlisted owner is told of a refusal, and cannot repeat what was just done", async ({
  arrive,
  community,
}) => {
  const bo = await arrive("Bo", SMALL_PHONE);
  const { page } = bo;
  const slots = [{ slot: "boots", name: "Clogs", tier: 1, condition: 10, repair_cost: 5 }];
  const players = [{ localpart: "bo", token: "t", balance: 9, slots }];
  await page.request.post("/api/ingest/detail", { headers, data: { players } });
  await signIn(bo, `${community.url}/cage`);
  await page.goto(`${community.url}/adventure`);
  await bo.link("Your own adventurer, who is not listed").click();
  const repair = async (status: string) => {
    await bo.button("Repair, €5: Clogs").click();
    await bo.button("Repair for €5").click();
    await expect(bo.button("Repair, €5: Clogs")).toHaveText("Ordered");
    const [{ guid }] = await (await page.request.get("/api/equip/pending", { headers })).json();
    await page.request.post("/api/equip/verdict", { headers, data: { guid, status } });
  };
  await repair("rejected_busy");
  await expect(page.getByText("“Repair Clogs” was refused: Busy")).toBeInViewport();
  await repair("applied");
  await expect(bo.button("Repair, €5: Clogs")).toHaveText("Done");
  await expect(bo.button("Repair, €5: Clogs")).toBeDisabled();
});
