//! What `expert` sees in one seat's pieces. Most features are measured in rolls of the die, so
//! that one set of weights suits any board.

pub(super) struct Feature {
    pub(super) name: &'static str,
    pub(super) weight: f32,
    pub(super) meaning: &'static str,
}

/// Declares the table of features, and a constant with the index of each.
macro_rules! features {
    ($($index:ident $name:literal $weight:literal $meaning:literal,)*) => {
        #[derive(Clone, Copy)]
        pub(super) enum Index { $($index),* }

        pub(super) const FEATURES: [Feature; [$($name),*].len()] =
            [$(Feature { name: $name, weight: $weight, meaning: $meaning }),*];
    };
}

features! {
    Progress "progress" 0.115 "ground covered",
    Lead "lead" 0.195 "ground covered, counting more the further a piece is",
    Crowd "crowd" 0.002 "the same, times the number of opposing pieces",
    Entered "entered" 0.193 "the wait to enter that a piece has behind it",
    Home "home" 0.676 "a piece at home",
    HomeGap "home_gap" -0.371 "a piece at home that is not yet packed at the end",
    Doorstep "doorstep" -0.130 "a piece that needs an exact roll to get home",
    LastPieces "last_pieces" 0.310 "the last pieces out, which waste the most rolls",
    Mobility "mobility" -0.069 "having a first and a second piece to move",
    Turn "turn" 0.181 "being the next to roll",
    Danger "danger" -0.124 "ground that opponents may capture with one roll",
    DangerNow "danger_now" -0.095 "the part of it that the next roll threatens",
    Pursued "pursued" -0.154 "ground with opponents up to two rolls behind",
    Aim "aim" -0.026 "opponents' ground that one roll may capture",
    OwnTank "own_tank" -0.035 "ground in the path of one's own tank",
    Sheltered "sheltered" 0.004 "ground kept on a hideout, on a safe start or in a pair",
    Brink "brink" 0.026 "ground that one roll may lose in a cesspit",
    Cesspits "cesspits" 0.002 "cesspits still ahead",
    Shortcut "shortcut" 0.065 "extra rolls and ground within a roll",
    UpgradeNear "upgrade_near" 0.090 "upgrades within a roll of a normal piece",
    Tank "tank" 0.639 "an armoured piece, such as a tank, that is not yet home",
    TankRoad "tank_road" 0.137 "the way that a piece that crushes still has to go",
    TankSafety "tank_safety" 0.055 "the risk of a whole lap, which armour spares a piece",
    Helicopter "helicopter" 0.549 "a piece that may stop short and is not yet home",
    HelicopterRoad "helicopter_road" 0.315 "the way that it still has to go",
    Alone "alone" 0.036 "the turns that a piece's kind and the squares ahead save it, if alone",
    InCompany "in_company" 0.041 "the same, if it can wait for its rolls and may be captured",
    Stalked "stalked" 0.020 "ground that opponents who crush or blast have yet to pass",
    Exposed "exposed" -0.053 "on a line, ground that other opposing pieces have yet to pass",
    BlastRoad "blast_road" 0.011 "the way that a piece that blasts still has to go",
    Blockade "blockade" -0.064 "opposing pieces within two rolls behind one's blockade",
    Missed "missed" -0.389 "turns to be missed",
    UpgradeAhead "upgrade_ahead" 0.167 "the way that a normal piece may hope to go upgraded",
    Hunting "hunting" 0.095 "`tank_road` and `blast_road`, times the opposing pieces without armour",
    LineProgress "line_progress" 0.077 "added to `progress` on a line",
    LineLead "line_lead" -0.144 "added to `lead` on a line",
    LineEntered "line_entered" 0.036 "on a line, a piece that has left the start",
    LineHome "line_home" 0.191 "added to `home` on a line",
    LineDanger "line_danger" 0.071 "added to `danger` on a line",
    LinePursued "line_pursued" 0.091 "added to `pursued` on a line",
}

/// The weights of the first release, which are the first so many.
pub(super) const FIRST_FEATURES: usize = Index::Alone as usize;

/// An amount or a weight for each feature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Features(pub(super) [f32; FEATURES.len()]);

impl Default for Features {
    #[inline]
    fn default() -> Self {
        Self([0.0; _])
    }
}

impl std::ops::Index<Index> for Features {
    type Output = f32;

    #[inline]
    fn index(&self, index: Index) -> &f32 {
        &self.0[index as usize]
    }
}

impl std::ops::IndexMut<Index> for Features {
    #[inline]
    fn index_mut(&mut self, index: Index) -> &mut f32 {
        &mut self.0[index as usize]
    }
}
