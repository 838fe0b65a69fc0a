openapi: 3.1.0
info:
  title: methylstream
  version: "1"
  description: RNA methylation sites from sequence.
  license: {name: GPL-3.0-only, identifier: GPL-3.0-only}
security:
  - {}
  - token: []
paths:
  /v1/predict:
    post:
      operationId: predict
      summary: Scores sequences, and streams the rows back while the body is read
      parameters: &scan
        - {name: model, in: query, description: Repeat it for several, schema: {type: array, maxItems: 16, items: {type: string}, default: [nm-human]}}
        - {name: all, in: query, description: A row for every scored site, schema: {type: boolean, default: false}}
        - {name: max_p, in: query, description: The largest p-value of a call; 0.01 unless min_score is given, schema: {type: number, minimum: 0, maximum: 1}}
        - {name: min_score, in: query, description: The smallest score of a call, schema: {type: number, minimum: 0, maximum: 1}}
        - {name: edges, in: query, description: What to do where a window runs off its record, schema: {type: string, enum: [skip, pad], default: skip}}
        - {name: window, in: query, description: Adds each window's bases, schema: {type: boolean, default: false}}
      requestBody: {$ref: "#/components/requestBodies/Sequences"}
      responses:
        "200": {$ref: "#/components/responses/Rows"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/jobs:
    post:
      operationId: submitJob
      summary: Accepts sequences whose rows are fetched later
      parameters: *scan
      requestBody: {$ref: "#/components/requestBodies/Sequences"}
      responses:
        "202": {$ref: "#/components/responses/Job"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/jobs/{id}:
    get:
      operationId: getJob
      summary: A job's progress; 410 once it has expired
      parameters: &job
        - {name: id, in: path, required: true, schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/Job"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/jobs/{id}/results:
    get:
      operationId: getJobResults
      summary: A job's rows; 409 until it is done
      parameters: *job
      responses:
        "200": {$ref: "#/components/responses/Rows"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/models:
    get:
      operationId: listModels
      summary: The cards of the models that are served
      responses:
        "200":
          description: In the order of their names
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Card"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/models/{name}:
    get:
      operationId: getModel
      summary: One model's card
      parameters:
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: The card
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Card"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/explain:
    post:
      operationId: explain
      summary: Why sites have their scores; at most 100 sites, from a body of at most 1 MiB
      parameters:
        - {name: model, in: query, schema: {type: string, default: nm-human}}
        - {name: sequence, in: query, description: Only in the record with this id, schema: {type: string}}
        - {name: position, in: query, description: 1-based. Without it the calls and the centres of lone windows, schema: {type: array, maxItems: 100, items: {type: integer, minimum: 1}}}
        - {name: edges, in: query, schema: {type: string, enum: [skip, pad], default: skip}}
      requestBody: {$ref: "#/components/requestBodies/Sequences"}
      responses:
        "200":
          description: The sites in input order, and why any that was asked for has no score
          content:
            application/json:
              schema:
                type: object
                properties:
                  explanations: {type: array, items: {$ref: "#/components/schemas/Explanation"}}
                  unscored: {type: array, items: {type: string}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/chunks:
    post:
      operationId: scoreChunk
      summary: One chunk in the product's own Protobuf, for `methylstream predict --server`
      requestBody:
        content:
          application/x-protobuf: {}
      responses:
        "200":
          description: The chunk's reply
          content:
            application/x-protobuf: {}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  requestBodies:
    Sequences:
      description: FASTA, FASTQ, a bare sequence or JSON, plain or gzip. The content decides, not its type.
      required: true
      content:
        text/plain:
          schema: {type: string}
        application/json:
          schema:
            type: object
            required: [sequences]
            properties:
              sequences:
                type: array
                items:
                  type: object
                  required: [sequence]
                  properties:
                    id: {type: string}
                    sequence: {type: string, maxLength: 2000000}
  responses:
    Rows:
      description: >
        One row for each site and model, in input order. JSON lines end with one that holds `summary`.
        A failure after the first row breaks the connection.
      content:
        application/x-ndjson:
          schema: {$ref: "#/components/schemas/Row"}
        text/tab-separated-values: {}
        text/csv: {}
    Job:
      description: The job as it stands
      content:
        application/json:
          schema:
            type: object
            properties:
              id: {type: string}
              status: {type: string, enum: [running, done, failed]}
              progress: {type: number, minimum: 0, maximum: 1}
              models: {type: array, items: {type: string}}
              records: {type: integer}
              sites_scored: {type: integer}
              sites_skipped: {type: integer}
              calls: {type: integer}
              expires: {type: string, format: date-time}
              results: {type: string, description: The path of its rows}
              request: {type: string, description: Its id in the logs}
              error: {type: string}
    Problem:
      description: An RFC 9457 problem document
      content:
        application/problem+json:
          schema:
            type: object
            properties:
              type: {type: string}
              title: {type: string}
              status: {type: integer}
              detail: {type: string}
              request: {type: string, description: Its id in the logs}
  schemas:
    Explanation:
      allOf:
        - $ref: "#/components/schemas/Row"
        - type: object
          properties:
            stack: {$ref: "#/components/schemas/Breakdown"}
            base_models: {type: array, items: {$ref: "#/components/schemas/Breakdown"}}
            changes:
              type: array
              items:
                type: object
                properties:
                  offset: {type: integer, description: From the site}
                  from: {type: string}
                  to: {type: string}
                  score: {type: number}
                  difference: {type: number}
    Breakdown:
      type: object
      description: The baseline, the shares and the rest add up to the output
      properties:
        name: {type: string}
        method: {type: string}
        scale: {type: string, enum: [log-odds, probability]}
        baseline: {type: number}
        output: {type: number}
        shares:
          type: array
          items:
            type: object
            properties:
              name: {type: string}
              value: {type: [number, "null"]}
              shap: {type: number}
        rest: {type: number}
    Row:
      type: object
      properties:
        sequence: {type: string}
        position: {type: integer, minimum: 1}
        base: {type: string, enum: [A, C, G, U]}
        modification: {type: string}
        score: {type: number}
        p_value: {type: number}
        call: {type: string, enum: ["yes", "no"]}
        filter: {type: string, enum: [PASS, adapter, edge]}
        model: {type: string}
        window: {type: string}
    Card:
      type: object
      description: What a model is, what it was trained on, and how well it did
      properties:
        name: {type: string}
        hash: {type: string}
        description: {type: string}
        modification: {type: string}
        window: {type: integer}
        bases: {type: string}
