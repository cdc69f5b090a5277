//! A provider's public key. It adds ES512 to the algorithms that `openidconnect` can check.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use openidconnect::{
    JsonWebKey, JsonWebKeyAlgorithm, JsonWebKeyId, SignatureVerificationError,
    core::{
        CoreJsonWebKey, CoreJsonWebKeyType, CoreJsonWebKeyUse, CoreJwsSigningAlgorithm as Algorithm,
    },
};
use p521::ecdsa::{Signature, VerifyingKey, signature::Verifier};
use serde::{Deserialize, Serialize};

const COORDINATE_BYTES: usize = 66;
/// How SEC 1 begins a point that has both of its coordinates.
const UNCOMPRESSED: u8 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SigningKey(pub CoreJsonWebKey);

impl SigningKey {
    fn on_p521(&self) -> Option<VerifyingKey> {
        // Its fields are private.
        let fields = serde_json::to_value(&self.0).ok().filter(|key| key["crv"] == "P-521")?;
        let mut point = vec![UNCOMPRESSED];
        for name in ["x", "y"] {
            let coordinate = BASE64_URL_SAFE_NO_PAD.decode(fields[name].as_str()?).ok()?;
            // Half of all coordinates begin with a zero, which some providers leave out.
            point.resize(point.len() + COORDINATE_BYTES.checked_sub(coordinate.len())?, 0);
            point.extend(coordinate);
        }
        VerifyingKey::from_sec1_bytes(&point).ok()
    }
}

impl JsonWebKey for SigningKey {
    type KeyUse = CoreJsonWebKeyUse;
    type SigningAlgorithm = Algorithm;

    fn verify_signature(
        &self,
        algorithm: &Algorithm,
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), SignatureVerificationError> {
        if *algorithm != Algorithm::EcdsaP521Sha512 {
            return self.0.verify_signature(algorithm, message, signature);
        }
        let unfit = || SignatureVerificationError::InvalidKey("it is no point on P-521".to_owned());
        let key = self.on_p521().ok_or_else(unfit)?;
        Signature::from_slice(signature)
            .and_then(|signature| key.verify(message, &signature))
            .map_err(|error| SignatureVerificationError::CryptoError(error.to_string()))
    }

    fn key_id(&self) -> Option<&JsonWebKeyId> {
        self.0.key_id()
    }

    fn key_type(&self) -> &CoreJsonWebKeyType {
        self.0.key_type()
    }

    fn key_use(&self) -> Option<&CoreJsonWebKeyUse> {
        self.0.key_use()
    }

    fn signing_alg(&self) -> JsonWebKeyAlgorithm<&Algorithm> {
        self.0.signing_alg()
    }

    fn new_symmetric(key: Vec<u8>) -> Self {
        Self(CoreJsonWebKey::new_symmetric(key))
    }

    fn hash_bytes(&self, bytes: &[u8], algorithm: &Algorithm) -> Result<Vec<u8>, String> {
        self.0.hash_bytes(bytes, algorithm)
    }
}
