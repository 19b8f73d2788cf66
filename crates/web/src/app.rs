//! What every request shares. A handler asks for the fields that it uses, each as a `State`.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::FromRef;
use podhradi_arena::BotFactory;

use crate::access::Access;
use crate::bots::Bots;
use crate::class::Class;
use crate::household::Household;
use crate::searches::Searches;
use crate::store::{Store, StoreError};
use crate::table::Tables;
use crate::tournament::Runs;

#[derive(Clone, FromRef)]
pub struct App {
    pub store: Store,
    pub access: Arc<Access>,
    pub household: Arc<Household>,
    pub tables: Tables,
    pub tournaments: Arc<Runs>,
    pub class: Arc<Class>,
    pub bots: Bots,
    pub searches: Searches,
}

impl App {
    pub async fn new(
        store: Store,
        access: Access,
        household: Household,
        bots: BTreeMap<String, std::sync::Arc<dyn BotFactory>>,
    ) -> Result<Self, StoreError> {
        let (bots, searches) = (Bots::new(bots), Searches::default());
        let tournaments = Runs::open(store.clone(), bots.clone()).await?;
        let household = Arc::new(household);
        Ok(Self {
            class: Arc::new(Class::new(
                store.clone(),
                household.clone(),
                bots.clone(),
                searches.clone(),
            )),
            tables: Tables::new(store.clone(), bots.clone(), searches.clone()),
            store,
            access: Arc::new(access),
            household,
            tournaments,
            bots,
            searches,
        })
    }
}
