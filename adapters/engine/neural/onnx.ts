import protobuf from 'protobufjs';

// The part of the ONNX format that our graphs use. The field numbers are the format's own.
const MODEL = protobuf.parse(`syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated OperatorSet operatorSets = 8; }
  message OperatorSet { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute {
    optional string name = 1; optional int64 one = 3; repeated int64 many = 8; optional int32 type = 20;
  }
  message Tensor {
    repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes data = 9;
  }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; }
`).root.lookupType('Model');

const ELEMENT = { Float32Array: 1, Int8Array: 3, BigInt64Array: 7 };
const ATTRIBUTE = { one: 2, many: 7 };
const RUNTIME_DOMAIN = 'com.microsoft';
/** ONNX Runtime's own fused operators. */
const RUNTIME_OPERATORS = ['DynamicQuantizeMatMul', 'MultiHeadAttention', 'Gelu'];

interface Node {
  operator: string;
  inputs: string[];
  outputs: string[];
  domain: string;
  attributes: object[];
}

interface Model {
  irVersion: number;
  operatorSets: object[];
  graph: { name: string; nodes: Node[] } & Record<'constants' | 'inputs' | 'outputs', { name: string }[]>;
}

const emptyModel = (): Model => ({
  irVersion: 8,
  operatorSets: [{ domain: '', version: 17 }, { domain: RUNTIME_DOMAIN, version: 1 }],
  graph: { name: 'accentor', nodes: [], constants: [], inputs: [], outputs: [] },
});

/** The fields that we do not name are kept as they are. */
const decoded = (published: Uint8Array): Model =>
  MODEL.decode(Object.assign(protobuf.Reader.create(published), { discardUnknown: false })) as unknown as Model;

/** Builds an ONNX model, or adds to a published one. Values are referred to by name. */
export class OnnxGraph {
  readonly nodes: Node[];
  private readonly constants: object[];
  private readonly model: Model;

  constructor(published?: Uint8Array) {
    this.model = published ? decoded(published) : emptyModel();
    ({ nodes: this.nodes, constants: this.constants } = this.model.graph);
  }

  constant(values: Float32Array | Int8Array | BigInt64Array, shape = [values.length]): string {
    const name = `constant${this.constants.length}`;
    const data = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.constants.push({ name, shape, data, type: ELEMENT[values[Symbol.toStringTag]] });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** Adds a node and returns its output. */
  apply(
    operator: string,
    inputs: string[],
    attributes: Record<string, number | number[]> = {},
    output = `value${this.nodes.length}`,
  ): string {
    this.nodes.push({
      operator, inputs, outputs: [output], domain: RUNTIME_OPERATORS.includes(operator) ? RUNTIME_DOMAIN : '',
      attributes: Object.entries(attributes).map(([name, value]) => {
        const kind = Array.isArray(value) ? 'many' : 'one';
        return { name, [kind]: value, type: ATTRIBUTE[kind] };
      }),
    });
    return output;
  }

  /** Renames `value` as `own`, and gives all that read it what `change` makes of that. */
  intercept(value: string, own: string, change: (own: string) => string): void {
    const { outputs } = this.nodes.find((node) => node.outputs.includes(value))!;
    outputs[outputs.indexOf(value)] = own;
    this.apply('Identity', [change(own)], {}, value);
  }

  /** Declares float tensors of any shape, beside a published model's others. */
  encode(inputs: string[], outputs: string[]): Uint8Array {
    const { graph } = this.model;
    for (const [side, names] of [['inputs', inputs], ['outputs', outputs]] as const) {
      graph[side] = [
        ...graph[side].filter(({ name }) => !names.includes(name)),
        ...names.map((name) => ({ name, type: { tensor: { element: ELEMENT.Float32Array } } })),
      ];
    }
    const read = new Set(this.nodes.flatMap((node) => node.inputs));
    graph.constants = graph.constants.filter(({ name }) => read.has(name));
    return MODEL.encode(this.model).finish();
  }
}
