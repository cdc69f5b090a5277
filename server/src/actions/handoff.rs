//! Links that sign one device in: a player's own for another device, and an admin's for a player
//! who is locked out.

use std::net::IpAddr;

use pete_shared::{
    protocol::{ApiError, ErrorCode, PlayerRef},
    text::REASON,
    time::Timestamp,
};

use super::{Casino, accounts::is_admin, admin::member, admin_only, signin_required};
use crate::{
    auth::{Caller, Password},
    model::{Credential, CredentialKind, Player, PlayerId},
    store::{Act, ActKind, Cause, Db, StoreError, queries},
};

pub struct Link {
    pub secret: String,
    pub expires: Timestamp,
}

/// What a link that is still good would do.
pub struct Offer {
    pub player: Player,
    /// Whether a new password may be chosen with it, in place of a forgotten one.
    pub resets_password: bool,
    link: Credential,
}

impl Link {
    fn of(Credential { kind, secret }: Credential, now: Timestamp) -> Self {
        Self { secret, expires: now + kind.lifetime().unwrap_or_default() }
    }
}

/// The link ends if the browser that made it signs out.
pub async fn make(casino: &Casino, caller: &Caller) -> Result<Link, ApiError> {
    casino.limits.write(caller.id())?;
    // Or whoever stole a token could outlast its revoking.
    let (cookie, CredentialKind::Cookie) = caller.credential else {
        return Err(
            ErrorCode::Forbidden.because("A token cannot sign a device in. Use the browser.")
        );
    };
    let link = Credential::new(CredentialKind::Handoff, casino.world.seed());
    let now = casino.world.now();
    let made = queries!(casino.store.write, db => {
        db.credential_holder(cookie, CredentialKind::Cookie, now).await?.ok_or_else(signin_required)?;
        db.add_credential(caller.id(), &link, now).await?;
        db.tie_to(link.hash(), cookie).await.map(|()| Link::of(link, now))
    });
    Ok(made.await?)
}

pub async fn recover(
    casino: &Casino,
    caller: &Caller,
    PlayerRef(player): PlayerRef,
    reason: &str,
) -> Result<Link, ApiError> {
    admin_only(caller)?;
    casino.limits.write(caller.id())?;
    let (player, note) = (PlayerId(player), Some(REASON.clean(reason)?));
    let act = Act { player: Some(player), note, ..Act::new(caller.id(), ActKind::Recover) };
    let link = Credential::new(CredentialKind::Recovery, casino.world.seed());
    let now = casino.world.now();
    let made = queries!(casino.store.write, db => {
        // Or one admin could act, in the record, as another.
        if is_admin(casino, &member(&mut db, player).await?) {
            let why = "An admin's account has no recovery link. Have the owner dismiss them first.";
            return Err(ErrorCode::Conflict.because(why).into());
        }
        db.record_act(&act, now).await?;
        db.add_credential(player, &link, now).await.map(|()| Link::of(link, now))
    });
    Ok(made.await?)
}

async fn offer(db: &mut Db<'_, '_>, secret: &str, now: Timestamp) -> Result<Offer, StoreError> {
    for kind in [CredentialKind::Handoff, CredentialKind::Recovery] {
        let link = Credential { kind, secret: secret.to_owned() };
        if let Some(holder) = db.credential_holder(link.hash(), kind, now).await? {
            let resets_password = kind == CredentialKind::Recovery
                && db.password_of(holder.player.id).await?.is_some();
            return Ok(Offer { player: holder.player, resets_password, link });
        }
    }
    let why = "This link has been used, or is more than ten minutes old. Ask for a new one.";
    Err(ErrorCode::NotFound.because(why).into())
}

/// Looking spends nothing.
pub async fn inspect(casino: &Casino, secret: &str) -> Result<Offer, ApiError> {
    let now = casino.world.now();
    Ok(queries!(casino.store.read, db => offer(&mut db, secret, now).await).await?)
}

/// Trades the link for a cookie. A new `password` signs every other browser out.
pub async fn spend(
    casino: &Casino,
    address: IpAddr,
    secret: &str,
    password: Option<String>,
) -> Result<Credential, ApiError> {
    casino.limits.sign_in(address)?;
    let Offer { player, resets_password, .. } = inspect(casino, secret).await?;
    let hash = match password.map(Password::new).transpose()? {
        Some(new) if resets_password => {
            Some(casino.passwords.hash(new, casino.world.seed()).await?)
        }
        Some(_) => return Err(ErrorCode::Forbidden.because("This link cannot set a password.")),
        None => None,
    };
    let (player, cookie) =
        (player.id, Credential::new(CredentialKind::Cookie, casino.world.seed()));
    let spent = casino.node.write_for(player, Cause::House, move |mut db, now| {
        Box::pin(async move {
            let link = offer(&mut db, secret, now).await?.link.hash();
            db.add_credential(player, &cookie, now).await?;
            // A browser that was signed in with a token passes on no more than it has.
            if let Some(browser) = db.origin_of(link).await?
                && let Some(token) = db.origin_of(browser).await?
            {
                db.tie_to(cookie.hash(), token).await?;
            }
            db.revoke(link).await?;
            if let Some(hash) = hash {
                db.replace_password(player, hash, cookie.hash()).await?;
            }
            Ok(cookie)
        })
    });
    Ok(spent.await?)
}
