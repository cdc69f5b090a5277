//! MCP, spoken by hand. The official client is tried in `e2e/`.

use super::{Reply, User, Value, json};

impl User {
    pub async fn rpc(&self, method: &str, params: Value) -> Reply {
        let client = self
            .with("accept", "application/json, text/event-stream")
            .with("content-type", "application/json");
        client
            .post("/mcp", json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
            .await
    }

    /// A tool's result, or its refusal.
    pub async fn try_tool(&self, name: &str, arguments: Value) -> Result<Value, Value> {
        let reply = self.rpc("tools/call", json!({"name": name, "arguments": arguments})).await;
        if reply.status != 200 {
            return Err(reply.body);
        }
        let result = &reply.body["result"];
        let content = result["structuredContent"].clone();
        assert!(content.is_object(), "{reply:#?}");
        if result["isError"] == true { Err(content) } else { Ok(content) }
    }

    pub async fn tool(&self, name: &str, arguments: Value) -> Value {
        self.try_tool(name, arguments).await.unwrap()
    }
}
