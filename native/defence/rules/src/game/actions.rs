//! Checking and applying what players do.

use super::{Game, Phase, Tower};
use crate::limits::{ACTIONS_MAX, TOWER_LEVEL_MAX, WAVE_MAX};
use crate::{Action, Event, Field, Refusal, Square, Terrain, TowerKind};

impl Game {
    /// The gold that `action` would cost or bring, if it is allowed now. Changes nothing.
    pub fn check(&self, action: Action) -> Result<u64, Refusal> {
        require(self.outcome().is_none(), Refusal::GameOver)?;
        require(self.history.len() < ACTIONS_MAX, Refusal::TooManyActions)?;
        match action {
            Action::Place { tower, at } => self.check_place(tower, at),
            Action::Upgrade { at } => self.affordable(self.upgrade_price(at)?),
            Action::Sell { at } => self.sell_value(at),
            Action::OpenChest { at } => self.check_chest(at),
            Action::NextWave => {
                require(self.phase != Phase::Wave, Refusal::WaveUnderWay)?;
                require(!self.waves_held, Refusal::WavesHeld).map(|()| 0)
            }
            Action::Target { at, .. } => {
                let shoots = self.rules().tower(self.existing_tower(at)?.kind).shoots();
                require(shoots, Refusal::DoesNotShoot).map(|()| 0)
            }
            Action::SetWave { wave } => {
                let exists = wave <= WAVE_MAX && self.setup.has_wave(wave);
                require(exists, Refusal::NoSuchWave).map(|()| 0)
            }
            Action::Cheat { .. } | Action::HoldWaves { .. } => Ok(0),
        }
    }

    /// Checks `action`, then applies and records it. Returns what [`Game::check`] does.
    pub fn act(&mut self, action: Action) -> Result<u64, Refusal> {
        let checked = self.check(action);
        match checked {
            Ok(gold) => {
                self.history.push((self.tick, action));
                self.apply(action, gold);
            }
            Err(refusal) => self.events.push(Event::Refused(refusal)),
        }
        checked
    }

    /// The price of the next tower of this kind, with the surcharge.
    pub fn price(&self, kind: TowerKind) -> u64 {
        u64::from(self.setup.rules.tower(kind).cost) + self.surcharge()
    }

    pub fn surcharge(&self) -> u64 {
        self.setup.rules.surcharge(self.towers.all.len())
    }

    /// The surcharge, if a placement now is one that announces it.
    pub fn surcharge_notice(&self) -> Option<u64> {
        let every = self.setup.rules.towers.economy.surcharge_notice_every as usize;
        let count = self.towers.all.len();
        (count > 0 && count.is_multiple_of(every)).then(|| self.surcharge())
    }

    /// The price of an upgrade, affordable or not.
    pub fn upgrade_price(&self, at: Square) -> Result<u64, Refusal> {
        let tower = self.existing_tower(at)?;
        let upgradable = !self.rules().tower(tower.kind).is_wall() && tower.level < TOWER_LEVEL_MAX;
        require(upgradable, Refusal::NotUpgradable)?;
        let factor = self.setup.rules.towers.economy.upgrade_cost_factor;
        Ok(tower.recorded_cost.saturating_mul(factor.into()))
    }

    pub fn sell_value(&self, at: Square) -> Result<u64, Refusal> {
        let (tower, economy) = (self.existing_tower(at)?, &self.setup.rules.towers.economy);
        if tower.is_refundable && self.tick - tower.placed_tick < economy.refund_ticks {
            return Ok(tower.paid);
        }
        Ok((tower.recorded_cost + self.surcharge()) * u64::from(economy.sell_percent) / 100)
    }

    fn existing_tower(&self, at: Square) -> Result<&Tower, Refusal> {
        self.setup
            .map
            .grid
            .terrain(at)
            .ok_or(Refusal::OutsideBoard)?;
        self.tower_at(at).ok_or(Refusal::NoTower)
    }

    fn affordable(&self, price: u64) -> Result<u64, Refusal> {
        require(price <= self.gold, Refusal::NotEnoughGold).map(|()| price)
    }

    fn check_place(&self, kind: TowerKind, at: Square) -> Result<u64, Refusal> {
        require(self.setup.is_unlocked(kind), Refusal::Locked)?;
        let terrain = self
            .setup
            .map
            .grid
            .terrain(at)
            .ok_or(Refusal::OutsideBoard)?;
        require(terrain == Terrain::Floor, Refusal::NotFloor)?;
        require(self.tower_at(at).is_none(), Refusal::Occupied)?;
        let price = self.affordable(self.price(kind))?;
        let is_clear = self.enemies.ground_squares().all(|square| square != at);
        require(is_clear, Refusal::EnemyInTheWay)?;
        let field = self.field_with(Some(at));
        let mut starts = self
            .spawns
            .iter()
            .copied()
            .chain(self.enemies.ground_squares());
        require(
            starts.all(|start| field.steps(start).is_some()),
            Refusal::BlocksPath,
        )?;
        Ok(price)
    }

    fn check_chest(&self, at: Square) -> Result<u64, Refusal> {
        let chest = self.chests.iter().find(|chest| chest.at == at);
        let chest = chest.ok_or(Refusal::NoChest)?;
        require(!chest.opened, Refusal::ChestOpened)?;
        require(self.started_tick.is_some(), Refusal::NotStarted)?;
        let guarded = at.neighbours().any(|at| self.tower_at(at).is_some());
        require(guarded, Refusal::ChestNeedsTower).map(|()| chest.gold)
    }

    /// The ways across the board, perhaps with one more tower on it.
    pub fn field_with(&self, tower: Option<Square>) -> Field {
        let towers = self.towers.all.iter().map(|tower| tower.at);
        Field::new(&self.setup.map.grid, towers.chain(tower))
    }

    fn apply(&mut self, action: Action, gold: u64) {
        match action {
            Action::Place { tower, at } => self.place(tower, at, gold),
            Action::Upgrade { at } => self.upgrade(at, gold),
            Action::Sell { at } => self.sell(at, gold),
            Action::NextWave => self.start_wave(),
            Action::Target { at, mode } => {
                let index = self.towers.shooter_at(at).expect("checked to shoot");
                self.towers.shooters[index].targeting = mode;
                self.events.push(Event::Retargeted { at, mode });
            }
            Action::OpenChest { at } => {
                let chest = self.chests.iter_mut().find(|chest| chest.at == at);
                chest.expect("checked to be there").opened = true;
                self.earn(gold);
                let gold = self.gold;
                self.events.push(Event::ChestOpened { at, gold });
            }
            Action::Cheat { on } => {
                self.cheat = on;
                self.assisted |= on;
            }
            Action::SetWave { wave } => {
                self.next_wave = self.setup.map.waves.at_or_after(wave);
                self.assisted = true;
            }
            Action::HoldWaves { on } => self.waves_held = on,
        }
    }

    fn place(&mut self, kind: TowerKind, at: Square, price: u64) {
        let tower = Tower {
            kind,
            at,
            level: 1,
            placed_tick: self.tick,
            recorded_cost: self.setup.rules.tower(kind).cost.into(),
            paid: self.pay(price),
            is_refundable: true,
            income_due: 0,
        };
        self.towers
            .add(&self.setup.map.grid, &self.setup.rules, tower);
        self.recalculate(at);
        self.reroute();
        let (tower, gold) = (kind, self.gold);
        self.events.push(Event::Placed { at, tower, gold });
    }

    fn upgrade(&mut self, at: Square, price: u64) {
        self.pay(price);
        let index = self.towers.index_at(&self.setup.map.grid, at);
        let tower = &mut self.towers.all[index.expect("checked to be there")];
        tower.level += 1;
        tower.recorded_cost = price;
        let (level, gold) = (tower.level, self.gold);
        self.recalculate(at);
        self.events.push(Event::Upgraded { at, level, gold });
    }

    fn sell(&mut self, at: Square, value: u64) {
        let (grid, rules) = (&self.setup.map.grid, &self.setup.rules);
        let index = self.towers.index_at(grid, at).expect("checked to be there");
        let sold = self.towers.remove(grid, rules, index);
        // Else towers that are placed only to be refunded would raise the others' value for free.
        if rules.towers.economy.profit_ends_refunds && value > sold.paid.max(sold.recorded_cost) {
            for tower in &mut self.towers.all {
                tower.is_refundable = false;
            }
        }
        self.receive(value);
        self.recalculate(at);
        self.reroute();
        let gold = self.gold;
        self.events.push(Event::Sold { at, gold });
    }

    /// Returns what was taken.
    fn pay(&mut self, price: u64) -> u64 {
        let paid = if self.cheat { 0 } else { price };
        self.gold -= paid;
        paid
    }

    fn recalculate(&mut self, changed: Square) {
        self.towers
            .recalculate(&self.setup.map.grid, &self.setup.rules, changed);
        self.towers.wake_all(self.tick);
    }
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(refusal)
}
