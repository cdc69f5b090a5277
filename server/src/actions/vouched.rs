//! Signing in whoever the OpenID provider vouches for.

use pete_shared::{
    protocol::{ApiError, Bank, ErrorCode},
    text::DISPLAY_NAME,
};

use super::{Casino, accounts::add_player, admin::member};
use crate::{
    auth::{Caller, oidc::Identity},
    model::{Credential, CredentialKind, Player, Username},
    store::{Db, StoreError, queries},
};

/// For someone whom the provider gives no name that can be shown.
const NAMELESS: &str = "Player";

pub struct SignedIn {
    pub cookie: Credential,
    /// Their username here, if the provider now calls them something else.
    pub renamed_from: Option<Username>,
}

/// A subject keeps its first username for good, so renaming oneself at the provider never reaches
/// somebody else's euros.
pub async fn sign_in(casino: &Casino, who: Identity) -> Result<SignedIn, ApiError> {
    let (who, cookie) = (&who, Credential::new(CredentialKind::Cookie, casino.world.seed()));
    let signed_in = queries!(casino.store.write, db => {
        let player = account(&mut db, casino, who).await?;
        db.bind_subject(&who.subject, player.id).await?;
        db.add_credential(player.id, &cookie, casino.world.now()).await?;
        let shown = who.preferred_username.parse::<Username>().ok();
        let renamed_from = player.localpart().filter(|first| Some(*first) != shown.as_ref());
        Ok(SignedIn { cookie, renamed_from: renamed_from.cloned() })
    });
    let signed_in = signed_in.await?;
    if let Some(first) = &signed_in.renamed_from {
        tracing::warn!(%first, now = who.preferred_username, "a player was renamed at the OIDC provider");
    }
    Ok(signed_in)
}

/// Finds it, or makes it.
async fn account(
    db: &mut Db<'_, '_>,
    casino: &Casino,
    who: &Identity,
) -> Result<Player, StoreError> {
    let known = match db.player_with_subject(&who.subject).await? {
        Some(id) => Some(member(db, id).await?.player),
        None => None,
    };
    let username = who.preferred_username.parse::<Username>();
    let named = match &username {
        Ok(username) => db.vouched_player(username).await?,
        Err(_) => None,
    };
    if let Some(named) = &named
        && db.subject_of(named.id).await?.is_some_and(|bound| bound != who.subject)
    {
        return Err(taken(known.as_ref().and_then(Player::localpart)).into());
    }
    if let Some(player) = known.or(named) {
        return Ok(player);
    }
    let bank = casino.settings.bank;
    // The house's chips need no Matrix id, so there an account can do without a username.
    if let (Err(why), Bank::Gogobee) = (&username, bank) {
        let why = format!("Your username cannot be used here. {why}");
        return Err(ErrorCode::Forbidden.because(why).into());
    }
    let username = username.ok();
    let fallback = username.as_ref().map_or(who.preferred_username.clone(), Username::to_string);
    let name = who.name.iter().chain([&fallback]).find_map(|name| DISPLAY_NAME.clean(name).ok());
    let name = name.unwrap_or_else(|| NAMELESS.to_owned());
    add_player(db, bank, name, username, &*casino.world).await
}

fn taken(own: Option<&Username>) -> ApiError {
    ErrorCode::Forbidden.because(match own {
        Some(own) => format!(
            "Your username at the sign-in service has changed to one that belongs to another \
             account here. Have it changed back to {own}, and you will find your chips as you left them."
        ),
        None => "That username belongs to another account here. Ask an admin.".to_owned(),
    })
}

/// Whether the caller's account is one that the provider has signed in.
pub async fn is_known(casino: &Casino, caller: &Caller) -> Result<bool, ApiError> {
    Ok(queries!(casino.store.read, db => db.subject_of(caller.id()).await).await?.is_some())
}
