//! Sockets and event streams. Each of the socket's encodings is shown to a test as JSON.

use futures::{SinkExt, StreamExt};
use pete_shared::{
    codec,
    protocol::{ClientMessage, ServerMessage, private},
};
use reqwest::{Method, Response};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpSocket, TcpStream},
};
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{Error, Message, client::IntoClientRequest},
};

use super::{Reply, User, Value, json, merged, soon};

/// Small at both ends, so that a viewer who does not read soon blocks the server's writes.
pub(super) const SOCKET_BUFFER_BYTES: u32 = 16 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wire {
    Json,
    Bincode,
    Private,
}

pub struct Socket {
    socket: WebSocketStream<TcpStream>,
    wire: Wire,
}

impl User {
    pub async fn socket(&self, wire: Wire, path: &str) -> Socket {
        let name = match wire {
            Wire::Json => "pete.v1.json",
            Wire::Bincode => "pete.v1.bincode",
            Wire::Private => private::SUBPROTOCOL,
        };
        let socket = self.with("sec-websocket-protocol", name).upgrade(path).await.unwrap();
        Socket { wire, ..socket }
    }

    /// Opens a JSON socket, or answers with the refusal.
    pub async fn upgrade(&self, path: &str) -> Result<Socket, Box<Reply>> {
        let address = self.site.address().await;
        let mut request = format!("ws://{address}{path}").into_client_request().unwrap();
        request.headers_mut().extend(self.headers.clone());
        let tcp = TcpSocket::new_v4().unwrap();
        tcp.set_recv_buffer_size(SOCKET_BUFFER_BYTES).unwrap();
        match soon(client_async(request, tcp.connect(address).await.unwrap())).await {
            Ok((socket, _)) => Ok(Socket { socket, wire: Wire::Json }),
            Err(Error::Http(reply)) => {
                let (head, body) = reply.into_parts();
                let (status, body) = (head.status.as_u16(), body.unwrap_or_default());
                Err(Box::new(Reply::new(path.to_owned(), status, head.headers, &body)))
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub async fn refused_upgrade(&self, code: &str) -> Reply {
        self.upgrade("/ws").await.err().expect("the socket opened").refused(code)
    }

    pub async fn stream(&self, path: &str) -> Stream {
        let response = soon(self.request(Method::GET, path).await.send()).await.unwrap();
        assert_eq!(response.status(), 200);
        Stream { response, unread: Vec::new() }
    }
}

impl Socket {
    pub async fn send_frame(&mut self, frame: Message) {
        soon(self.socket.send(frame)).await.unwrap();
    }

    /// Writes below the framing.
    pub async fn send_bytes(&mut self, bytes: &[u8]) {
        soon(self.socket.get_mut().write_all(bytes)).await.unwrap();
    }

    pub async fn send(&mut self, message: Value) {
        let frame = match self.wire {
            Wire::Json => Message::text(message.to_string()),
            Wire::Bincode => {
                let message: ClientMessage = serde_json::from_value(message).unwrap();
                Message::binary(codec::encode(&message))
            }
            Wire::Private => {
                Message::binary(private::encode_request(serde_json::from_value(message).unwrap()))
            }
        };
        self.send_frame(frame).await;
    }

    pub async fn next(&mut self) -> Value {
        loop {
            match (soon(self.socket.next()).await.unwrap().unwrap(), self.wire) {
                (Message::Text(text), Wire::Json) => return serde_json::from_str(&text).unwrap(),
                (Message::Binary(bytes), Wire::Bincode) => {
                    return json!(codec::decode::<ServerMessage>(&bytes).unwrap());
                }
                (Message::Binary(bytes), Wire::Private) => {
                    return json!(private::decode_reply(&bytes).unwrap());
                }
                (Message::Ping(_), _) => {}
                (frame, wire) => panic!("{frame:?} on a {wire:?} socket"),
            }
        }
    }

    /// The messages up to the first that is wanted, which comes last. A ping may come at any
    /// time, so one that is not wanted is left out.
    pub async fn through(&mut self, wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        let mut messages = Vec::new();
        soon(async {
            while !messages.last().is_some_and(&wanted) {
                let message = self.next().await;
                messages.extend((message["type"] != "ping" || wanted(&message)).then_some(message));
            }
        })
        .await;
        messages
    }

    /// The next message of this type.
    pub async fn expect(&mut self, kind: &str) -> Value {
        self.through(|message| message["type"] == kind).await.pop().unwrap()
    }

    /// Sends a command, and answers with what came up to its `ack` or `error`.
    pub async fn command(&mut self, command: Value) -> Vec<Value> {
        self.send(merged(command, json!({"type": "command"}))).await;
        self.through(|message| message["type"] == "ack" || message["type"] == "error").await
    }

    /// Reads to the server's close frame, and answers with its code.
    pub async fn closed(&mut self) -> u16 {
        soon(async {
            loop {
                if let Message::Close(frame) = self.socket.next().await.unwrap().unwrap() {
                    return frame.unwrap().code.into();
                }
            }
        })
        .await
    }
}

pub struct Stream {
    pub response: Response,
    unread: Vec<u8>,
}

impl Stream {
    /// The next event's name, if it has one, and its data.
    pub async fn next(&mut self) -> (Option<String>, Value) {
        loop {
            let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") else {
                self.unread.extend(soon(self.response.chunk()).await.unwrap().unwrap());
                continue;
            };
            let event = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
            let field = |name| event.lines().find_map(|line| line.strip_prefix(name));
            if let Some(data) = field("data: ") {
                return (field("event: ").map(str::to_owned), serde_json::from_str(data).unwrap());
            }
        }
    }
}

/// A message without what is newer than `pete.v1.bincode`.
pub fn as_v1(message: &Value) -> Value {
    let message: ServerMessage = serde_json::from_value(message.clone()).unwrap();
    json!(codec::decode::<ServerMessage>(&codec::encode(&message)).unwrap())
}
