//! The personal tokens that a player makes and revokes.

use std::net::IpAddr;

use pete_shared::{
    ids::CommandId,
    protocol::{ApiError, ErrorCode, TokenInfo, Tokens},
    seed::hex,
    text::TOKEN_NAME,
};

use super::{
    Casino,
    accounts::identify,
    admin_only,
    receipts::{receipt, unless_repeat},
};
use crate::{
    auth::Caller,
    model::{Credential, CredentialKind},
    store::{Cause, StoredToken, queries},
};

const MOST_TOKENS: usize = 20;

fn id_of(token: &StoredToken) -> String {
    hex(&token.hash.0[..8])
}

pub async fn list(casino: &Casino, caller: &Caller) -> Result<Tokens, ApiError> {
    let stored = queries!(casino.store.read, db => db.tokens(caller.id()).await).await?;
    let shown = |token: StoredToken| TokenInfo {
        id: id_of(&token),
        name: token.name,
        created_ms: token.created_at,
    };
    Ok(Tokens { tokens: stored.into_iter().map(shown).collect() })
}

pub async fn make(
    casino: &Casino,
    caller: &Caller,
    id: Option<CommandId>,
    name: &str,
) -> Result<Credential, ApiError> {
    casino.limits.write(caller.id())?;
    // Or whoever stole a token could outlast its revoking.
    if caller.credential.1 != CredentialKind::Cookie {
        return Err(ErrorCode::Forbidden.because("A token cannot make another. Use the browser."));
    }
    let name = TOKEN_NAME.clean(name)?;
    let receipt = receipt(caller, id, &("token", &name))?;
    let token = Credential::new(CredentialKind::Token, casino.world.seed());
    let (kept, now) = (receipt.as_ref(), casino.world.now());
    let made = queries!(casino.store.write, db => {
        db.keep_receipt(kept, now).await?;
        if db.tokens(caller.id()).await?.len() >= MOST_TOKENS {
            let why = format!("An account can have {MOST_TOKENS} tokens. Revoke one first.");
            return Err(ErrorCode::Conflict.because(why).into());
        }
        db.add_credential(caller.id(), &token, now).await?;
        db.name_token(token.hash(), name).await.map(|()| token)
    });
    match made.await {
        Ok(token) => Ok(token),
        Err(refusal) => {
            unless_repeat(casino, receipt, refusal.into()).await?;
            Err(ErrorCode::Conflict.because("That token was made, and cannot be shown again."))
        }
    }
}

/// Also ends the token's sockets and streams. Revoking one that is gone does nothing.
pub async fn revoke(casino: &Casino, caller: &Caller, id: &str) -> Result<(), ApiError> {
    casino.limits.write(caller.id())?;
    let revoked = casino.node.write_for(caller.id(), Cause::Command(None), |mut db, _| {
        Box::pin(async move {
            match db.tokens(caller.id()).await?.iter().find(|token| id_of(token) == id) {
                Some(token) => db.revoke(token.hash).await,
                None => Ok(()),
            }
        })
    });
    Ok(revoked.await?)
}

/// Signs a browser in for as long as an admin's token lasts. Without OIDC it is their only way in.
pub async fn admin_sign_in(
    casino: &Casino,
    address: IpAddr,
    secret: &str,
) -> Result<Credential, ApiError> {
    casino.limits.sign_in(address)?;
    let token = Credential { kind: CredentialKind::Token, secret: secret.trim().to_owned() };
    let unknown = || ErrorCode::SigninRequired.because("That token is not valid.");
    let caller = identify(casino, &token).await?.ok_or_else(unknown)?;
    let unlisted = "That token is valid, but its username is not in the `admins` setting.";
    admin_only(&caller).map_err(|_| ErrorCode::Forbidden.because(unlisted))?;
    let cookie = Credential::new(CredentialKind::Cookie, casino.world.seed());
    let kept = queries!(casino.store.write, db => {
        db.add_credential(caller.id(), &cookie, casino.world.now()).await?;
        db.tie_to(cookie.hash(), token.hash()).await.map(|()| cookie)
    });
    Ok(kept.await?)
}
